import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { CROSS_ENTROPY, classifierTrainingSchema } from "@kampff/nn";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { BERT_BASE, encoderSchema, poolingSchema, SHARED_ENCODER } from "@kampff/pretrained";
import { z } from "zod";

export const schema = commonSchema.extend({
  encoder: encoderSchema,
  /** Each of the encoder's windows is one graph. */
  windows: z.enum(["all", "first"]),
  /** How the text itself is read, beside its graph. */
  pooling: poolingSchema,
  /** The graph half. Null leaves only the pooled text. */
  graph: z
    .strictObject({
      /** Named entities from `compromise`, or noun phrases from the parser. */
      nodes: z.enum(["entities", "noun-phrases"]),
      /** For noun phrases: a parser's folder, or "shipped". The model keeps its own copy. */
      parser: z.string(),
      /** Nodes of different sentences are joined above this cosine. */
      similarity: z.number().min(-1).max(1),
      /** Joined to each node's states. Null for none. */
      wordVectors: z
        .strictObject({
          /** A word2vec text file. Without one, RoBERTa's input embeddings are reduced to 100 numbers. */
          file: z.string().nullable(),
          /** Keys kept from the head of the file, beside those that the training texts mention. */
          keep: z.int().min(0),
        })
        .nullable(),
      width: z.int().min(1),
      convolutions: z.int().min(0),
      /** Weighs each pair of neighbouring sentences: BERT's head, a small one on the encoder's states, or nothing. */
      nextSentence: z.enum(["bert", "small", "none"]),
      bertCheckpoint: z.string(),
      /** Over those pairs. A sum grows with the length of the text. */
      reduction: z.enum(["sum", "mean"]),
    })
    .nullable(),
  head: z.strictObject({
    /** Windows on which the head for the pooled text is fitted first; 0 starts it at random. */
    fitCount: z.int().min(0),
    l2: z.number().positive(),
    rateScale: z.number().min(0),
  }),
  sampling: samplingSchema,
  training: classifierTrainingSchema,
});

export type CoherenceConfig = z.infer<typeof schema>;
export type GraphConfig = NonNullable<CoherenceConfig["graph"]>;

const graph: GraphConfig = {
  nodes: "noun-phrases",
  parser: "shipped",
  similarity: 0.9,
  wordVectors: { file: null, keep: 50_000 },
  width: 64,
  convolutions: 2,
  nextSentence: "small",
  bertCheckpoint: BERT_BASE,
  reduction: "mean",
};

const tuned: CoherenceConfig = {
  ...COMMON_DEFAULTS,
  encoder: SHARED_ENCODER,
  windows: "all",
  pooling: "mean-std",
  graph,
  head: { fitCount: 20_000, l2: 0.03, rateScale: 0.02 },
  sampling: { ...PLAIN_CROPS, count: 20_000, minWords: 30, maxWords: 190 },
  training: {
    epochs: 1,
    batchSize: 32,
    rate: 1e-3,
    schedule: "linear",
    warmup: 0.05,
    weightDecay: 0.01,
    clipNorm: 1,
    validateEvery: 300,
    patience: null,
    keep: "last",
    objective: CROSS_ENTROPY,
  },
};

/** Ostrower and Wessell (2024), section 3.5.2. Set `graph.wordVectors.file` to Wikipedia2Vec's vectors, which they used. */
const paper: CoherenceConfig = {
  ...tuned,
  encoder: { ...SHARED_ENCODER, frozenLayers: 12, precision: "fp32", window: { size: 400, overlap: 0 } },
  windows: "first",
  pooling: "first",
  graph: { ...graph, nodes: "entities", width: 868, convolutions: 10, nextSentence: "bert", reduction: "sum" },
  head: { ...tuned.head, fitCount: 0, rateScale: 1 },
  sampling: { ...PLAIN_CROPS, count: 4000, minWords: 280, maxWords: 280 },
  training: { ...tuned.training, epochs: 5, rate: 1e-4, keep: "best" },
};

export const presets = { default: tuned, paper };
