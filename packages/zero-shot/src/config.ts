import { PLAIN_CROPS, samplingSchema } from "@kampff/datasets";
import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { z } from "zod";

export const SMOLLM2 = "HuggingFaceTB/SmolLM2-135M@93efa2f097d58c2a74874c7e644dbc9b0cee75a2";
export const SMOLLM2_INSTRUCT = "HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366fa6b3b4b768ec3050bf629380bac";
export const T5_SMALL = "google-t5/t5-small@df1b051c49625cf57a3d0d8d3863ed4d13564fe4";

/** Checkpoints are `owner/name@commit` on the Hugging Face Hub, or folders. */
export const schema = commonSchema.extend({
  /** The model that scores the text, of the Llama architecture. Binoculars calls it the performer. */
  checkpoint: z.string(),
  /** A second one with the same tokeniser: Binoculars' observer, or Fast-DetectGPT's sampler. Null uses the first. */
  reference: z.string().nullable(),
  precision: z.enum(["int8", "fp32"]),
  /** A text is read this far. */
  maxTokens: z.int().min(16),
  /** For DetectGPT. */
  perturbations: z.strictObject({
    checkpoint: z.string(),
    count: z.int().min(2),
    /** Words in a masked span, and the share of the text that the spans take with a word on either side. */
    span: z.int().min(1),
    share: z.number().gt(0).max(1),
  }),
  /** For the methods with a trained head: its penalty and its crops. */
  l2: z.number().positive(),
  sampling: samplingSchema,
});

export type ZeroShotConfig = z.infer<typeof schema>;

export const TUNED: ZeroShotConfig = {
  ...COMMON_DEFAULTS,
  thresholdTexts: { human: 1500, machine: 500 },
  checkpoint: SMOLLM2_INSTRUCT,
  reference: null,
  precision: "int8",
  maxTokens: 256,
  perturbations: { checkpoint: T5_SMALL, count: 10, span: 2, share: 0.3 },
  l2: 1e-3,
  sampling: { ...PLAIN_CROPS, count: 1600, minWords: 40, maxWords: 190 },
};

/** The papers' lengths and counts. Their models have billions of weights, and are named with `checkpoint`. */
export const PAPER: ZeroShotConfig = {
  ...TUNED,
  precision: "fp32",
  maxTokens: 512,
  perturbations: { ...TUNED.perturbations, count: 100 },
};
