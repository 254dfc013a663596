import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { CROSS_ENTROPY, classifierTrainingSchema } from "@kampff/nn";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { adaptersSchema, encoderSchema, MATRIX_NAMES, poolingSchema, SHARED_ENCODER } from "@kampff/pretrained";
import { z } from "zod";

export const schema = commonSchema
  .extend({
    encoder: encoderSchema,
    /** Layers in all. Those above the frozen ones are adapted. */
    depth: z.int().min(1),
    ...adaptersSchema.shape,
    /** The share of what adapting learnt that is kept. Less than all of it does better on texts of other kinds. */
    blend: z.number().min(0).max(1).default(1),
    /** Scoring adds the adapters into the matrices, which is quicker, and caches those (6 MB a layer). */
    merge: z.boolean().default(false),
    /** What the heads read of the last layer: its output, or its feed-forward units, which saves a product. */
    top: z.enum(["states", "units"]).default("states"),
    pooling: poolingSchema,
    head: z.strictObject({
      /** Width of a tanh layer before the logit; 0 for none. */
      hidden: z.int().min(0),
      /** Windows on which a linear head is fitted before any adapting; 0 starts the head at random. */
      fitCount: z.int().min(0),
      l2: z.number().positive(),
      /** The head's learning rate as a multiple of the adapters'. */
      rateScale: z.number().min(0),
    }),
    /** A second head, with a loss on each token, which gives sentence scores. Null for none. */
    tokens: z
      .strictObject({
        weight: z.number().positive(),
        /** Share of the pairs of unrevised crops that are spliced into mixed texts. */
        spliced: z.number().min(0).max(1),
      })
      .nullable()
      .default(null),
    /** The `share` of human texts that the fitted head scores highest are drawn `weight` times as often, with their groups. */
    hardNegatives: z
      .strictObject({ share: z.number().gt(0).max(1), weight: z.number().positive() })
      .nullable()
      .default(null),
    sampling: samplingSchema,
    training: classifierTrainingSchema,
  })
  .refine(({ encoder, depth }) => encoder.frozenLayers < depth, "encoder.frozenLayers must be less than depth")
  .refine(
    ({ head }) => head.hidden === 0 || head.fitCount === 0,
    "only a linear head is fitted first: set head.hidden or head.fitCount to 0",
  );

export type RobertaLoraConfig = z.infer<typeof schema>;

const tuned: RobertaLoraConfig = {
  ...COMMON_DEFAULTS,
  encoder: SHARED_ENCODER,
  depth: 4,
  rank: 16,
  alpha: 16,
  targets: MATRIX_NAMES,
  blend: 0.5,
  merge: false,
  top: "units",
  pooling: "mean-std",
  head: { hidden: 0, fitCount: 6000, l2: 0.4, rateScale: 0.1 },
  tokens: { weight: 0.2, spliced: 0.3 },
  hardNegatives: { share: 0.1, weight: 3 },
  sampling: { count: 28_000, minWords: 15, maxWords: 190, sameGroup: 0.8, noise: 0.25 },
  training: {
    epochs: 1,
    batchSize: 32,
    rate: 1e-3,
    schedule: "linear",
    warmup: 0.05,
    weightDecay: 0.05,
    clipNorm: 1,
    validateEvery: 1000,
    patience: null,
    keep: "last",
    objective: { ...CROSS_ENTROPY, smoothing: 0.03 },
  },
};

/** Ostrower and Wessell (2024). Rank, alpha and rate are one point of the grid that they searched. */
const paper: RobertaLoraConfig = {
  ...COMMON_DEFAULTS,
  encoder: { ...SHARED_ENCODER, frozenLayers: 0, precision: "fp32", window: { size: 510, overlap: 0 } },
  depth: 12,
  rank: 10,
  alpha: 10,
  targets: ["query", "value"],
  blend: 1,
  merge: false,
  top: "states",
  pooling: "first",
  head: { ...tuned.head, hidden: 768, fitCount: 0, rateScale: 1 },
  tokens: null,
  hardNegatives: null,
  sampling: { ...PLAIN_CROPS, count: 10_000, minWords: 350, maxWords: 350 },
  training: {
    ...tuned.training,
    epochs: 10,
    batchSize: 16,
    rate: 1e-4,
    weightDecay: 0.01,
    warmup: 0,
    keep: "best",
    objective: CROSS_ENTROPY,
  },
};

export const presets = { default: tuned, paper };
