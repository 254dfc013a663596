import { jsonArray, type NdArray, PairTable, parseJsonArray, range } from "@kampff/core";
import { type Tokens, WordIndex } from "@kampff/text";

/** Terms by falling frequency. A term is a word, or a pair of words; words are numbered by their place in `words`. */
export type VocabularyArrays = {
  words: NdArray<Uint8Array>;
  /** Two for each term: its first word, and its second or -1. */
  terms: NdArray<Int32Array>;
};

const NO_WORD = -1;

export class Vocabulary {
  /** The stop words come first. */
  readonly #words: WordIndex;
  readonly #stopCount: number;
  /** Two for each term. */
  readonly #terms: number[] = [];
  readonly #numbers = new PairTable();

  constructor(stopWords: readonly string[], arrays?: VocabularyArrays) {
    this.#words = new WordIndex(stopWords);
    this.#stopCount = this.#words.words.length;
    if (!arrays) return;
    const numbers = parseJsonArray<string[]>(arrays.words).map((word) => this.#words.add(word));
    const { data } = arrays.terms;
    for (let at = 0; at < data.length; at += 2)
      this.#add(numbers[data[at]], data[at + 1] < 0 ? NO_WORD : numbers[data[at + 1]]);
  }

  get size(): number {
    return this.#terms.length / 2;
  }

  #add(first: number, second: number): number {
    const term = this.#numbers.add(first, second, this.size);
    if (term === this.size) this.#terms.push(first, second);
    return term;
  }

  /** The number of every occurrence of a term. Unknown terms are skipped, or added if `grow` is set. */
  termsIn(tokens: Tokens, bigrams: boolean, grow = false): Int32Array {
    // Two short loops, so that the processor can wait for several look-ups at once.
    const words: number[] = [];
    for (let index = 0; index < tokens.count; index++) {
      const word = grow ? this.#words.findOrAdd(tokens, index) : this.#words.find(tokens, index);
      if (word === NO_WORD || word >= this.#stopCount) words.push(word);
    }
    const found = new Int32Array(2 * words.length);
    let count = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (word === NO_WORD) continue;
      found[count] = grow ? this.#add(word, NO_WORD) : this.#numbers.find(word, NO_WORD);
      count += +(found[count] >= 0);
      if (!bigrams || index === 0 || words[index - 1] === NO_WORD) continue;
      found[count] = grow ? this.#add(words[index - 1], word) : this.#numbers.find(words[index - 1], word);
      count += +(found[count] >= 0);
    }
    return found.subarray(0, count);
  }

  #wordsOf(term: number): string[] {
    return this.#terms.slice(2 * term, 2 * term + 2).flatMap((word) => this.#words.words[word] ?? []);
  }

  /** The given terms, renumbered in the given order. */
  toArrays(kept: readonly number[]): VocabularyArrays {
    const renumbered = new WordIndex();
    const pairs = kept.flatMap((term) => {
      const [first, second = NO_WORD] = this.#wordsOf(term).map((word) => renumbered.add(word));
      return [first, second];
    });
    return { words: jsonArray(renumbered.words), terms: { shape: [kept.length, 2], data: Int32Array.from(pairs) } };
  }

  /** Each term as text, with a space between the words of a pair. */
  names(): string[] {
    return range(this.size).map((term) => this.#wordsOf(term).join(" "));
  }
}
