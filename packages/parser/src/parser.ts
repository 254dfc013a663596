import {
  type Arrays,
  type Document,
  encodeSafetensors,
  Lazy,
  type NdArray,
  type RuntimeOptions,
  range,
  sha256,
  vector,
} from "@kampff/core";
import { asConstants, compile, input, type Program } from "@kampff/nn";
import { normalisedText, type Span, sentenceSpans } from "@kampff/text";
import { batchOf, groupByLength } from "./batch.ts";
import type { Labels } from "./config.ts";
import type { Tree, Word } from "./conllu.ts";
import { type Featuriser, featuriserFor } from "./features.ts";
import { type Encoded, encode, relationScores } from "./network.ts";
import { argmax, spanningTree } from "./spanning-tree.ts";
import { tokenise } from "./tokenise.ts";
import { parserSettings, unpackParameters } from "./weights.ts";

/** Decoding is cubic at worst, so a text without sentence ends is cut into sentences of at most this many words. */
const MAX_SENTENCE_WORDS = 120;
const RUN_WORDS = 400;

/** A sentence of a text. Each word has its span in that text. */
export interface ParsedSentence extends Tree {
  words: (Word & Span)[];
}

function rowOf({ shape, data }: NdArray, row: number): Float32Array {
  const width = shape[shape.length - 1];
  return data.subarray(row * width, (row + 1) * width);
}

export class Parser {
  readonly labels: Labels;
  /** Equal for parsers with equal weights. */
  readonly identity: string;
  /** Where a Document keeps its trees. */
  readonly memoName: string;
  readonly #featuriser: Featuriser;
  readonly #programs: Lazy<{ encoder: Program<keyof Encoded>; labeller: Program<"relations"> }>;

  constructor(
    readonly arrays: Arrays,
    readonly runtime: RuntimeOptions = {},
  ) {
    const { config, labels } = parserSettings(arrays);
    this.labels = labels;
    this.identity = sha256(encodeSafetensors(arrays));
    this.memoName = `parser/sentences/${this.identity}`;
    this.#featuriser = featuriserFor(config.buckets);
    this.#programs = new Lazy(async () => {
      const weights = asConstants(unpackParameters(arrays));
      const [asDependent, asHead] = ["asDependent", "asHead"].map((name) =>
        input(name, ["rows", config.relationWidth]),
      );
      // The products are too small to share among threads.
      return {
        encoder: await compile({ ...encode(config, weights, false) }, runtime.overlaps ? runtime : { threads: 1 }),
        labeller: await compile({ relations: relationScores({ asDependent, asHead }, weights) }, { threads: 1 }),
      };
    });
  }

  async #parseBatch(sentences: readonly (readonly string[])[]): Promise<Word[][]> {
    const { encoder, labeller } = await this.#programs.get();
    const { starts, steps, feeds } = batchOf(sentences, this.#featuriser);
    const encoded = await encoder.run(feeds);
    const trees = sentences.map(({ length }, sentence) =>
      spanningTree(
        range(length + 1).map((place) => rowOf(encoded.arcs, sentence * steps + place).subarray(0, length + 1)),
      ),
    );
    const headRows = Int32Array.from(trees.flatMap((heads, sentence) => heads.map((head) => starts[sentence] + head)));
    const { relations } = await labeller.run({ ...encoded, heads: vector(headRows) });
    const root = this.labels.relations.indexOf("root");
    return sentences.map((forms, sentence) =>
      forms.map((form, index) => {
        const [row, head] = [starts[sentence] + index + 1, trees[sentence][index + 1]];
        const relation = head === 0 ? "root" : this.labels.relations[argmax(rowOf(relations, row), root)];
        return { form, tag: this.labels.tags[argmax(rowOf(encoded.tags, row))], head, relation };
      }),
    );
  }

  /** Tags and parses sentences that are already split into words. Each comes back as a tree with one root. */
  async parseWords(sentences: readonly (readonly string[])[]): Promise<Word[][]> {
    const parsed: Word[][] = [];
    for (const group of groupByLength(
      sentences.map(({ length }) => length),
      RUN_WORDS,
    )) {
      const trees = await this.#parseBatch(group.map((index) => sentences[index]));
      for (const [place, index] of group.entries()) parsed[index] = trees[place];
    }
    return parsed;
  }

  /** Parses the given sentences of a text. */
  async parseSpans(text: string, sentences: readonly Span[]): Promise<ParsedSentence[]> {
    const pieces = sentences.flatMap((sentence) => {
      const tokens = tokenise(text.slice(sentence.start, sentence.end));
      const spans = tokens.map(({ start, end }) => ({ start: sentence.start + start, end: sentence.start + end }));
      const size = Math.ceil(spans.length / Math.ceil(spans.length / MAX_SENTENCE_WORDS));
      return range(Math.ceil(spans.length / size) || 0).map((piece) => spans.slice(piece * size, (piece + 1) * size));
    });
    const trees = await this.parseWords(pieces.map((spans) => spans.map(({ start, end }) => text.slice(start, end))));
    return pieces.map((spans, index) => ({
      text: text.slice(spans[0].start, spans[spans.length - 1].end),
      words: trees[index].map((word, place) => Object.assign(word, spans[place])),
    }));
  }

  /** The sentences of a document's normalised text. Detectors with the same parser share the work. */
  parse(document: Document): Promise<ParsedSentence[]> {
    const compute = (): Promise<ParsedSentence[]> =>
      this.parseSpans(document.get(normalisedText), document.get(sentenceSpans));
    return document.get({ name: this.memoName, compute });
  }

  close(): Promise<void> {
    return this.#programs.release(({ encoder, labeller }) => Promise.all([encoder.close(), labeller.close()]));
  }
}
