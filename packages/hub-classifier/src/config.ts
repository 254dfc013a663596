import { COMMON_DEFAULTS, commonSchema } from "@kampff/pipeline";
import { z } from "zod";

export const schema = commonSchema.extend({
  /** A RoBERTa or BERT sequence classifier: `owner/name@commit` on the Hugging Face Hub, or a folder. */
  checkpoint: z.string(),
  /** The name of the class that means machine. Null only where the classifier's own names say so plainly. */
  machineLabel: z.string().nullable(),
  precision: z.enum(["int8", "fp32"]),
});

export type HubClassifierConfig = z.infer<typeof schema>;

/** OpenAI's detector of GPT-2 (Solaiman et al., 2019). */
const paper: HubClassifierConfig = {
  ...COMMON_DEFAULTS,
  thresholdTexts: { human: 600, machine: 200 },
  checkpoint: "openai-community/roberta-base-openai-detector@6cba99c003b711c7fe94f8a3aa2be35a792cb6fa",
  machineLabel: null,
  precision: "fp32",
};

export const presets = { default: { ...paper, precision: "int8" as const }, paper };
