import type { Random } from "@kampff/core";
import { ATTACKS, changeShare } from "./attacks.ts";

type Noise = (text: string, random: Random) => string;

/** One slip of the fingers, after the first letter: two letters swapped, or one dropped, doubled or wrong. */
function mistyped(word: string, random: Random): string {
  const at = 1 + random.below(word.length - 2);
  const [here, next] = [word[at], word[at + 1]];
  const slips = [next + here, next, here + here + next, String.fromCharCode(97 + random.below(26)) + next];
  return word.slice(0, at) + slips[random.below(slips.length)] + word.slice(at + 2);
}

/** Each takes a strength from 0 to 1. */
const KINDS: ((strength: number) => Noise)[] = [
  (strength) => changeShare(/[A-Za-z]{4,}/g, 0.02 + 0.18 * strength, mistyped),
  (strength) => changeShare(/(?<= )(?:a|an|the) /g, 0.2 + 0.5 * strength, () => ""),
  (strength) => (strength < 0.15 ? (text) => text.toLowerCase() : ATTACKS.upper_lower),
  () => (text, random) => ATTACKS.number(ATTACKS.alternative_spelling(text), random),
];

/** One kind of noise at one strength, to put on texts of both classes alike. */
export function drawNoise(random: Random): Noise {
  return KINDS[random.below(KINDS.length)](random.uniform());
}
