import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { CROSS_ENTROPY, classifierTrainingSchema } from "@kampff/nn";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { adaptersSchema, encoderSchema, MATRIX_NAMES, SHARED_ENCODER } from "@kampff/pretrained";
import { z } from "zod";

export const schema = commonSchema
  .extend({
    encoder: encoderSchema,
    /** Layers in all. Those above the frozen ones are trained, and the sum of their outputs is what the LSTM reads. */
    depth: z.int().min(1),
    /** Null trains every number of those layers. */
    adapters: adaptersSchema.nullable(),
    /** Every digit becomes 1. */
    maskDigits: z.boolean(),
    /** Part-of-speech vectors, joined to the LSTM's input. `parser` is a folder or "shipped". Null for none. */
    tags: z.strictObject({ width: z.int().min(1), parser: z.string().default("shipped") }).nullable(),
    /** Of each direction. */
    width: z.int().min(1),
    /** Each direction's last state, or its mean state. */
    readout: z.enum(["last", "mean"]),
    dropout: z.number().min(0).lt(1),
    /** A linear head on the pooled input, fitted before the rest, whose logit the LSTM corrects. Null for none. */
    shortcut: z
      .strictObject({ fitCount: z.int().min(2), l2: z.number().positive(), rateScale: z.number().min(0) })
      .nullable(),
    /** What is averaged over a text's windows. */
    average: z.enum(["probabilities", "logits"]),
    sampling: samplingSchema,
    training: classifierTrainingSchema,
  })
  .refine(({ encoder, depth }) => encoder.frozenLayers < depth, "encoder.frozenLayers must be less than depth");

export type RobertaBilstmConfig = z.infer<typeof schema>;

const tuned: RobertaBilstmConfig = {
  ...COMMON_DEFAULTS,
  thresholdTexts: { human: 1500, machine: 500 },
  encoder: SHARED_ENCODER,
  depth: 4,
  adapters: { rank: 8, alpha: 8, targets: MATRIX_NAMES },
  maskDigits: false,
  tags: null,
  width: 48,
  readout: "mean",
  dropout: 0.1,
  shortcut: { fitCount: 4000, l2: 0.2, rateScale: 0.1 },
  average: "logits",
  sampling: { count: 12_000, minWords: 30, maxWords: 190, sameGroup: 0.8, noise: 0.25 },
  training: {
    epochs: 1,
    batchSize: 16,
    rate: 1e-3,
    schedule: "linear",
    warmup: 0.05,
    weightDecay: 0.01,
    clipNorm: 1,
    validateEvery: 1000,
    patience: null,
    keep: "last",
    objective: CROSS_ENTROPY,
  },
};

/** Petropoulos and Petropoulos (2024). They state neither the LSTM's width nor the overlap. */
const paper: RobertaBilstmConfig = {
  ...tuned,
  encoder: { ...SHARED_ENCODER, frozenLayers: 8, precision: "fp32", window: { size: 510, overlap: 128 } },
  depth: 12,
  adapters: null,
  maskDigits: true,
  width: 256,
  readout: "last",
  dropout: 0.3,
  shortcut: null,
  average: "probabilities",
  sampling: { ...PLAIN_CROPS, count: 10_000, minWords: 380, maxWords: 380 },
  training: { ...tuned.training, epochs: 3, batchSize: 32, rate: 5e-5, schedule: "constant", warmup: 0 },
};

export const presets = { default: tuned, paper };
