import { type Document, MAX_TEXT_LENGTH, sum } from "@kampff/core";
import { ENGLISH, FOREIGN, SHARED } from "./common-words.ts";
import { normalisedText } from "./normalise.ts";
import { tokens, wordCount } from "./words.ts";

const MIN_WORDS = 25;

// Each bound lies beyond nearly all English prose, terse abstracts and learners' essays included.
const MAX_OTHER_SCRIPT_SHARE = 0.25;
const MIN_LETTER_SHARE = 0.6;
const MAX_CODE_MARKS_A_WORD = 0.35;
const MIN_FUNCTION_WORD_SHARE = 0.1;
const MIN_ENGLISH_WORD_SHARE = 0.04;
const MIN_DISTINCT_TOKENS = 12;

/** For each common word, which count it adds to. One look-up a token is quicker than three. */
const KINDS = new Map(
  [FOREIGN, SHARED, ENGLISH].flatMap((words, kind) => [...words].map((word) => [word, kind] as const)),
);

function countMatches(text: string, pattern: RegExp): number {
  return sum((text.match(pattern) ?? []).map(({ length }) => length));
}

function countVisible(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) count += Number(text.charCodeAt(index) !== 32);
  return count;
}

function hasDistinct(items: readonly string[], wanted: number): boolean {
  const seen = new Set<string>();
  return items.some((item) => seen.add(item).size >= wanted);
}

/** Why a text cannot be judged, or undefined for English prose of a usable length. */
export function unsupportedReason(document: Document): string | undefined {
  if (document.text.length > MAX_TEXT_LENGTH) {
    return `too long: over ${MAX_TEXT_LENGTH.toLocaleString("en")} characters`;
  }
  const text = document.get(normalisedText);
  if (text === "") return "empty";

  const otherLetters = countMatches(text, /[^\P{L}\p{Script=Latin}]+/gu);
  const visible = countVisible(text);
  const letters = visible - countMatches(text, /[^\p{L}\p{M} ]+/gu);
  // Before the length, because some scripts put no spaces between words.
  if (otherLetters > MAX_OTHER_SCRIPT_SHARE * letters) return "not English";
  const words = document.get(wordCount);
  if (words < MIN_WORDS) return `too short: ${words} of the ${MIN_WORDS} words needed`;
  if (letters < MIN_LETTER_SHARE * visible) return "not prose: mostly numbers or symbols";
  const codeMarks = text.match(/[{}=<>\\]|\w[([]|[a-z][._][a-z]/g)?.length ?? 0;
  if (codeMarks > MAX_CODE_MARKS_A_WORD * words) return "not prose: looks like code or data";

  const counts = [0, 0, 0, 0];
  for (const token of document.get(tokens)) counts[KINDS.get(token) ?? 3]++;
  const [foreign, shared, english] = counts;
  if (foreign > english) return "not English";
  if (english < MIN_ENGLISH_WORD_SHARE * words || english + shared < MIN_FUNCTION_WORD_SHARE * words) {
    return "not English prose: too few common English words";
  }
  if (!hasDistinct(document.get(tokens), MIN_DISTINCT_TOKENS)) return "not prose: a few words repeated";
  return undefined;
}
