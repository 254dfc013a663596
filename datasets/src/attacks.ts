// The attacks of RAID (Dugan et al., 2024) that need no model, at its default amounts.
import { type LabelledText, Random, range } from "@kampff/core";
import { britishSpelling } from "./british-spelling.ts";

type Attack = (text: string, random: Random) => string;

const [LATIN, LOOK_ALIKES] = ["aceiopxyABCEHIKMNOPTXZ", "асеіорхуАВСЕНІКМΝОРТХΖ"];

/** Changes a random `share` of the matches. */
export function changeShare(pattern: RegExp, share: number, change: (match: string, random: Random) => string): Attack {
  return (text, random) => {
    const count = text.match(pattern)?.length ?? 0;
    const chosen = new Set(random.shuffled(range(count)).slice(0, Math.round(share * count)));
    let index = 0;
    return text.replace(pattern, (match) => (chosen.has(index++) ? change(match, random) : match));
  };
}

export const ATTACKS = {
  alternative_spelling: britishSpelling,
  article_deletion: changeShare(/(?<= )(?:a|an|the) /g, 0.5, () => ""),
  homoglyph: (text) => text.replace(/[a-zA-Z]/g, (letter) => LOOK_ALIKES[LATIN.indexOf(letter)] ?? letter),
  insert_paragraphs: changeShare(/(?<=[.!?]["'”’)]?)\s+(?=["'“‘(]?\p{Lu})/gu, 0.5, () => "\n\n"),
  number: changeShare(/\d+(?:[.,]\d+)*/g, 0.5, (number, random) =>
    number.replace(/\d/g, () => String(random.below(10))),
  ),
  upper_lower: changeShare(/(?<![\p{L}\p{N}'’])\p{L}/gu, 0.05, (letter) =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase(),
  ),
  whitespace(text, random) {
    const words = text.split(" ");
    // Drawn with replacement, so a word can gain several spaces.
    for (let left = Math.round(0.2 * words.length); left > 0; left--) words[random.below(words.length)] += " ";
    return words.join(" ");
  },
  zero_width_space: (text) => text.replace(/./gsu, "$&\u200b"),
} satisfies Record<string, Attack>;

export type AttackName = keyof typeof ATTACKS;

/** An attacked copy in the same group, with the attack as its variant. It depends only on the text and the seed. */
export function attack(example: LabelledText, name: AttackName, seed: number): LabelledText {
  const text = (ATTACKS[name] as Attack)(example.text, new Random(seed, name, example.text));
  return { ...example, id: `${example.id}/${name}`, text, variant: name };
}
