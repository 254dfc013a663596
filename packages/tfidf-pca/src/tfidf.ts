// The same numbers as scikit-learn's TfidfVectorizer: idf = 1 + log((1 + n) / (1 + df)), rows at unit length.
import { type Document, jsonArray, KampffError, type NdArray, parseJsonArray, range, vector } from "@kampff/core";
import type { SparseRow } from "@kampff/linear";
import { tokens } from "@kampff/text";
import type { TermSettings } from "./config.ts";
import { Tally } from "./tally.ts";
import { Vocabulary, type VocabularyArrays } from "./vocabulary.ts";

export type TfidfArrays = VocabularyArrays & { idf: NdArray; stopWords: NdArray<Uint8Array> };

export function fitTfidf(
  documents: Iterable<Document>,
  settings: TermSettings,
  stopWords: readonly string[],
): TfidfArrays {
  const vocabulary = new Vocabulary(stopWords);
  const [occurrences, holders]: number[][] = [[], []];
  let documentCount = 0;
  for (const document of documents) {
    documentCount++;
    vocabulary
      .termsIn(document.get(tokens(settings.tokens)), settings.bigrams, true)
      .sort()
      .forEach((term, index, terms) => {
        occurrences[term] = (occurrences[term] ?? 0) + 1;
        if (term !== terms[index - 1]) holders[term] = (holders[term] ?? 0) + 1;
      });
  }
  const kept = range(vocabulary.size)
    .filter((term) => holders[term] >= settings.minDocuments)
    .sort((a, b) => occurrences[b] - occurrences[a])
    .slice(0, settings.maxTerms);
  if (kept.length === 0)
    throw new KampffError(`no term occurs in ${settings.minDocuments} texts; lower terms.minDocuments`);
  const idf = Float32Array.from(kept, (term) => 1 + Math.log((1 + documentCount) / (1 + holders[term])));
  return { ...vocabulary.toArrays(kept), idf: vector(idf), stopWords: jsonArray(stopWords) };
}

export class Tfidf {
  readonly vocabulary: Vocabulary;
  readonly #idf: Float32Array;
  readonly #tally: Tally;

  constructor(
    arrays: TfidfArrays,
    private readonly settings: TermSettings,
  ) {
    this.vocabulary = new Vocabulary(parseJsonArray(arrays.stopWords), arrays);
    this.#tally = new Tally(this.vocabulary.size);
    this.#idf = arrays.idf.data;
  }

  /** Columns rise, so the most frequent terms come first. */
  transform(document: Document): SparseRow {
    const terms = this.vocabulary.termsIn(document.get(tokens(this.settings.tokens)), this.settings.bigrams);
    const { distinct: columns, counts: values } = this.#tally.of(terms);
    let squares = 0;
    for (let index = 0; index < columns.length; index++) {
      const count = values[index];
      const value = (this.settings.sublinear && count > 1 ? 1 + Math.log(count) : count) * this.#idf[columns[index]];
      values[index] = value;
      squares += value * value;
    }
    const length = Math.sqrt(squares);
    for (let index = 0; index < columns.length; index++) values[index] /= length;
    return { columns, values };
  }
}
