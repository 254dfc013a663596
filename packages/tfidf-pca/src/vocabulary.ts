import { jsonArray, type NdArray, parseJsonArray, vector } from "@kampff/core";
import { TermTable } from "./term-table.ts";

/** Terms by falling frequency. A term is a word, or a pair of words; words are numbered by their place in `words`. */
export type VocabularyArrays = {
  words: NdArray<Uint8Array>;
  /** Two for each term: its first word, and its second or -1. */
  terms: NdArray<Int32Array>;
};

export class Vocabulary {
  readonly #wordIds = new Map<string, number>();
  readonly #table = new TermTable();

  static fromArrays({ words, terms }: VocabularyArrays): Vocabulary {
    const vocabulary = new Vocabulary();
    for (const word of parseJsonArray<string[]>(words)) vocabulary.#addWord(word);
    for (let at = 0; at < terms.data.length; at += 2) vocabulary.#table.add(terms.data[at], terms.data[at + 1]);
    return vocabulary;
  }

  get size(): number {
    return this.#table.size;
  }

  #addWord(word: string): number {
    if (!this.#wordIds.has(word)) this.#wordIds.set(word, this.#wordIds.size);
    return this.#wordIds.get(word) as number;
  }

  /** The number of every occurrence of a term. Unknown terms are skipped, or added if `grow` is set. */
  termsIn(tokens: readonly string[], bigrams: boolean, grow = false): Int32Array {
    const found = new Int32Array(2 * tokens.length);
    let count = 0;
    const note = (first: number, second: number): void => {
      const term = grow ? this.#table.add(first, second) : this.#table.find(first, second);
      if (term >= 0) found[count++] = term;
    };
    let previous: number | undefined;
    for (const token of tokens) {
      const word = grow ? this.#addWord(token) : this.#wordIds.get(token);
      if (word !== undefined) {
        note(word, -1);
        if (bigrams && previous !== undefined) note(previous, word);
      }
      previous = word;
    }
    return found.subarray(0, count);
  }

  /** The given terms, renumbered in the given order. */
  toArrays(kept: readonly number[]): VocabularyArrays {
    const words = [...this.#wordIds.keys()];
    const renumbered = new Vocabulary();
    const pairs = kept.flatMap((term) =>
      [...this.#table.pairs.subarray(2 * term, 2 * term + 2)].map((word) =>
        word < 0 ? -1 : renumbered.#addWord(words[word]),
      ),
    );
    return {
      words: jsonArray([...renumbered.#wordIds.keys()]),
      terms: { ...vector(Int32Array.from(pairs)), shape: [kept.length, 2] },
    };
  }

  /** Each term as text, with a space between the words of a pair. */
  names(): string[] {
    const words = [...this.#wordIds.keys()];
    const { pairs } = this.#table;
    return Array.from({ length: this.size }, (_, term) =>
      `${words[pairs[2 * term]]} ${words[pairs[2 * term + 1]] ?? ""}`.trim(),
    );
  }
}
