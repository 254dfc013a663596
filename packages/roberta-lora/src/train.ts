import { sampleWithValidation } from "@kampff/datasets";
import { fit } from "@kampff/nn";
import type { FitContext, Fitted } from "@kampff/pipeline";
import { FrozenEncoder } from "@kampff/pretrained";
import { prepareAdapting } from "./adapting.ts";
import { blended } from "./blend.ts";
import type { RobertaLoraConfig } from "./config.ts";
import { mineHardNegatives } from "./hard-negatives.ts";
import { windowsOf } from "./windows.ts";

export async function fitRobertaLora(config: RobertaLoraConfig, context: FitContext): Promise<Fitted> {
  const { threads, reporter } = context;
  const { sampling, seed } = config;
  const encoder = await FrozenEncoder.open(config.encoder, { depth: config.depth, threads, overlaps: true, reporter });
  try {
    const texts = context.texts();
    const first = sampleWithValidation(texts, sampling, seed);
    const headWindows = await windowsOf(encoder, first.train.slice(0, 2 * Math.ceil(config.head.fitCount / 2)), {
      ...config,
      tokens: null,
    });
    const { options, head, fixed } = await prepareAdapting(config, encoder, headWindows, context);
    const emphasis = await mineHardNegatives(texts, { ...head, ...fixed }, encoder, config, context);
    const crops = emphasis ? sampleWithValidation(texts, sampling, seed, emphasis) : first;
    const { parameters } = await fit({
      ...options,
      train: await windowsOf(encoder, crops.train, config),
      validation: await windowsOf(encoder, crops.validation, config),
    });
    return { arrays: { ...blended(parameters, head, config.blend), ...fixed }, base: encoder.checkpoint.record };
  } finally {
    await encoder.close();
  }
}
