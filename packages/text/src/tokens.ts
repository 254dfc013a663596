import type { MemoKey } from "@kampff/core";
import { charactersOf, LETTER, NUMBER, SPACE, UNDERSCORE } from "./characters.ts";
import { normalisedText } from "./normalise.ts";

/**
 * `words-and-punctuation` is /[\p{L}\p{N}]+(?:'[a-z]+)?|\S/, in which a contraction is one token.
 * `words` is /[\p{L}\p{N}_]{2,}/, as in scikit-learn.
 */
export type TokenRule = "words" | "words-and-punctuation";

/** A text's tokens in lower case. They are looked up by hash, so no string need be made of each. */
export interface Tokens {
  text: string;
  /** Four for each token: its start, its end, and the two halves of a 64-bit hash. */
  cells: Int32Array;
  count: number;
}

const APOSTROPHE = 39;
const usualCells = new Int32Array(2 ** 18);

function isPlainLetter(unit: number): boolean {
  return unit >= 97 && unit <= 122;
}

function characterEnd(units: Uint16Array, start: number): number {
  return start + ((units[start] & 0xfc00) === 0xd800 && (units[start + 1] & 0xfc00) === 0xdc00 ? 2 : 1);
}

/** Writes a token's four cells. */
export function writeToken(cells: Int32Array, at: number, units: Uint16Array, start: number, end: number): void {
  let first = 0x811c9dc5 | 0;
  let second = end - start;
  for (let index = start; index < end; index++) {
    first = Math.imul(first ^ units[index], 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + units[index], 0x2c1b3c6d);
  }
  cells[at] = start;
  cells[at + 1] = end;
  cells[at + 2] = first;
  cells[at + 3] = second;
}

export function tokensIn(given: string, rule: TokenRule): Tokens {
  const text = given.toLowerCase();
  const { units, classes } = charactersOf(text);
  const onlyWords = rule === "words";
  const wordy = LETTER | NUMBER | (onlyWords ? UNDERSCORE : 0);
  const cells = 4 * text.length <= usualCells.length ? usualCells : new Int32Array(4 * text.length);
  let count = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    while (classes[end] & wordy) end++;
    if (end === start) {
      end = characterEnd(units, start);
      if (onlyWords || classes[start] & SPACE) continue;
    } else if (onlyWords) {
      if (end === characterEnd(units, start)) continue;
    } else if (units[end] === APOSTROPHE && isPlainLetter(units[end + 1])) {
      for (end++; isPlainLetter(units[end]); ) end++;
    }
    writeToken(cells, 4 * count++, units, start, end);
  }
  return { text, cells: cells.slice(0, 4 * count), count };
}

export function tokenAt({ text, cells }: Tokens, index: number): string {
  return text.slice(cells[4 * index], cells[4 * index + 1]);
}

export function lowerCaseTokens(text: string): string[] {
  const found = tokensIn(text, "words-and-punctuation");
  return Array.from({ length: found.count }, (_, index) => tokenAt(found, index));
}

export function tokens(rule: TokenRule): MemoKey<Tokens> {
  return { name: `text/tokens/${rule}`, compute: (document) => tokensIn(document.get(normalisedText), rule) };
}
