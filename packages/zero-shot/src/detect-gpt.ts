import { jsonArray, parseJsonArray, Random } from "@kampff/core";
import type { DetectorKind } from "@kampff/pipeline";
import { type CheckpointRecord, checkpointName, T5 } from "@kampff/pretrained";
import { normalisedText } from "@kampff/text";
import type { ZeroShotConfig } from "./config.ts";
import { logLikelihood, perturbationDiscrepancy } from "./formulas.ts";
import { LanguageModel } from "./language-model.ts";
import { openLanguageModel, recordsOf } from "./one-pass.ts";
import { perturb } from "./perturb.ts";

/** A text is cut where its perturbations still fit in `maxTokens`, and at T5's own length. */
const WORDS_A_TOKEN = 0.6;
const MAX_WORDS = 300;
const MAX_WORD_LENGTH = 12;

export const detectGpt: Pick<DetectorKind<ZeroShotConfig>, "fit" | "open"> = {
  async fit(config, context) {
    const model = await LanguageModel.open(config, context);
    await model.close();
    const t5 = await T5.open(config.perturbations.checkpoint, { ...context, precision: config.precision });
    await t5.close();
    const { base, arrays } = recordsOf(model);
    return { base, arrays: { ...arrays, filler: jsonArray(t5.checkpoint.record) } };
  },
  async open(saved, options) {
    const { maxTokens, perturbations, precision, seed } = saved.config;
    const trainedOn = parseJsonArray<CheckpointRecord>(saved.arrays.filler);
    const t5 = await T5.open(checkpointName(trainedOn), {
      ...options,
      precision: options.precision ?? precision,
      trainedOn,
    });
    const model = await openLanguageModel(saved, options);
    const words = Math.min(MAX_WORDS, Math.floor(WORDS_A_TOKEN * maxTokens));
    return {
      async score(document) {
        const text = document
          .get(normalisedText)
          .slice(0, MAX_WORD_LENGTH * words)
          .split(" ", words)
          .join(" ");
        const likelihoods: number[] = [];
        // Seeded by the text, so that its score does not depend on what was read before it.
        for (const version of [text, ...(await perturb(t5, text, perturbations, new Random(seed, text)))])
          likelihoods.push(logLikelihood(await model.statistics(document.withText(version).get(normalisedText))));
        return { logit: perturbationDiscrepancy(likelihoods[0], likelihoods.slice(1)) };
      },
      close: async () => void (await Promise.all([model.close(), t5.close()])),
    };
  },
};
