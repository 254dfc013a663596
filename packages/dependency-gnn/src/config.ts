import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { CROSS_ENTROPY, classifierTrainingSchema } from "@kampff/nn";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { z } from "zod";

export const schema = commonSchema
  .extend({
    /** A parser's folder, or "shipped". The model keeps its own copy. */
    parser: z.string(),
    graph: z.strictObject({
      /** Shorter sentences are skipped. */
      minSentenceWords: z.int().min(1),
      /** A graph holds whole sentences, up to this many words and marks. */
      windowWords: z.int().min(1),
      windows: z.enum(["all", "first"]),
      /** The control for whether structure matters: the same edges, between other words. */
      shuffleEdges: z.boolean(),
    }),
    words: z.strictObject({
      /** Only the most frequent words have vectors, so that rare content words cannot give the topic away. */
      vocabulary: z.int().min(0),
      /** The width of learnt vectors. */
      width: z.int().min(1),
      /** A word2vec text file whose vectors are used, unchanged, in place of learnt ones. */
      file: z.string().nullable(),
      /** Share of words hidden in training. */
      dropout: z.number().min(0).lt(1),
    }),
    tags: z.boolean(),
    layer: z.enum(["gcn", "gat", "gin"]),
    layers: z.int().min(1),
    width: z.int().min(1),
    /** Attention heads, for `gat`. */
    heads: z.int().min(1),
    sampling: samplingSchema,
    training: classifierTrainingSchema,
  })
  .refine(({ layer, width, heads }) => layer !== "gat" || width % heads === 0, "width must be a multiple of heads");

export type DependencyGnnConfig = z.infer<typeof schema>;

const tuned: DependencyGnnConfig = {
  ...COMMON_DEFAULTS,
  parser: "shipped",
  graph: { minSentenceWords: 1, windowWords: 400, windows: "all", shuffleEdges: false },
  words: { vocabulary: 8000, width: 32, file: null, dropout: 0.25 },
  tags: true,
  layer: "gin",
  layers: 2,
  width: 64,
  heads: 4,
  sampling: { ...PLAIN_CROPS, count: 60_000, minWords: 30, maxWords: 190 },
  training: {
    epochs: 2,
    batchSize: 32,
    rate: 4e-3,
    schedule: "linear",
    warmup: 0.05,
    weightDecay: 0.05,
    clipNorm: 1,
    validateEvery: 500,
    patience: null,
    keep: "last",
    objective: CROSS_ENTROPY,
  },
};

/** Ostrower and Wessell (2024), section 3.5.1. Set `words.file` to Wikipedia2Vec's vectors, which they used. */
const paper: DependencyGnnConfig = {
  ...tuned,
  graph: { minSentenceWords: 3, windowWords: 500, windows: "first", shuffleEdges: false },
  words: { vocabulary: 30_000, width: 100, file: null, dropout: 0 },
  tags: false,
  layer: "gcn",
  layers: 3,
  sampling: { ...PLAIN_CROPS, count: 20_000, minWords: 500, maxWords: 500 },
  training: { ...tuned.training, epochs: 5, keep: "best" },
};

export const presets = { default: tuned, paper };
