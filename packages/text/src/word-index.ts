import { PairTable } from "@kampff/core";
import { charactersOf } from "./characters.ts";
import { type Tokens, tokenAt, writeToken } from "./tokens.ts";

/** Numbers words in order of arrival, and knows tokens by their hashes. Among a million words, two share one with a chance under 10⁻⁷. */
export class WordIndex {
  readonly words: string[] = [];
  readonly #table = new PairTable();
  readonly #cells = new Int32Array(4);

  constructor(words: Iterable<string> = []) {
    for (const word of words) this.add(word);
  }

  add(word: string): number {
    writeToken(this.#cells, 0, charactersOf(word).units, 0, word.length);
    const number = this.#table.add(this.#cells[2], this.#cells[3], this.words.length);
    if (number === this.words.length) this.words.push(word);
    return number;
  }

  /** The number of one of a text's tokens, or -1. */
  find({ cells }: Tokens, index: number): number {
    return this.#table.find(cells[4 * index + 2], cells[4 * index + 3]);
  }

  findOrAdd(tokens: Tokens, index: number): number {
    const found = this.find(tokens, index);
    return found >= 0 ? found : this.add(tokenAt(tokens, index));
  }
}
