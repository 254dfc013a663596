import { type Document, MAX_TEXT_LENGTH } from "@kampff/core";
import { census } from "./census.ts";
import { ENGLISH, FOREIGN, SHARED } from "./common-words.ts";
import { normalisedText } from "./normalise.ts";
import { type Tokens, tokenAt, tokens } from "./tokens.ts";
import { WordIndex } from "./word-index.ts";

const MIN_WORDS = 25;

// Each bound lies beyond nearly all English prose, terse abstracts and learners' essays included.
const MAX_OTHER_SCRIPT_SHARE = 0.25;
const MIN_LETTER_SHARE = 0.6;
const MAX_CODE_MARKS_A_WORD = 0.35;
const MIN_FUNCTION_WORD_SHARE = 0.1;
const MIN_ENGLISH_WORD_SHARE = 0.04;
const MIN_DISTINCT_TOKENS = 12;

const COMMON = new WordIndex([...FOREIGN, ...SHARED, ...ENGLISH]);
/** Which count each word adds to, after a place for all other words. One look-up a token is quicker than three. */
const KINDS = Uint8Array.of(
  3,
  ...COMMON.words.map((word) => [FOREIGN, SHARED, ENGLISH].findLastIndex((set) => set.has(word))),
);
const TOKENS = tokens("words-and-punctuation");

function looksLikeCode(text: string, signs: number, words: number): boolean {
  const most = MAX_CODE_MARKS_A_WORD * words;
  // Every mark holds a sign, so prose seldom needs the search.
  return signs > most && (text.match(/[{}=<>\\]|\w[([]|[a-z][._][a-z]/g)?.length ?? 0) > most;
}

function hasDistinct(found: Tokens, wanted: number): boolean {
  const seen = new Set<string>();
  for (let index = 0; index < found.count && seen.size < wanted; index++) seen.add(tokenAt(found, index));
  return seen.size >= wanted;
}

/** Why a text cannot be judged, or undefined for English prose of a usable length. */
export function unsupportedReason(document: Document): string | undefined {
  if (document.text.length > MAX_TEXT_LENGTH) {
    return `too long: over ${MAX_TEXT_LENGTH.toLocaleString("en")} characters`;
  }
  const text = document.get(normalisedText);
  if (text === "") return "empty";

  const { words, visible, letters, otherScript, codeSigns } = document.get(census);
  // Before the length, because some scripts put no spaces between words.
  if (otherScript > MAX_OTHER_SCRIPT_SHARE * letters) return "not English";
  if (words < MIN_WORDS) return `too short: ${words} of the ${MIN_WORDS} words needed`;
  if (letters < MIN_LETTER_SHARE * visible) return "not prose: mostly numbers or symbols";
  if (looksLikeCode(text, codeSigns, words)) return "not prose: looks like code or data";

  const found = document.get(TOKENS);
  const counts = [0, 0, 0, 0];
  for (let index = 0; index < found.count; index++) counts[KINDS[COMMON.find(found, index) + 1]]++;
  const [foreign, shared, english] = counts;
  if (foreign > english) return "not English";
  if (english < MIN_ENGLISH_WORD_SHARE * words || english + shared < MIN_FUNCTION_WORD_SHARE * words) {
    return "not English prose: too few common English words";
  }
  if (!hasDistinct(found, MIN_DISTINCT_TOKENS)) return "not prose: a few words repeated";
  return undefined;
}
