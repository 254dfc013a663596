import {
  type Arrays,
  cachedAsync,
  cachePath,
  Document,
  fingerprint,
  jsonArray,
  type LoadOptions,
  parseJsonArray,
  vector,
} from "@kampff/core";
import { sampleCrops } from "@kampff/datasets";
import { mapValues } from "@kampff/nn";
import type { DetectorKind, Fitted, Model, RunOptions } from "@kampff/pipeline";
import type { CheckpointRecord } from "@kampff/pretrained";
import { normalisedText } from "@kampff/text";
import type { ZeroShotConfig } from "./config.ts";
import { fitHead, headLogit } from "./head.ts";
import { LanguageModel } from "./language-model.ts";
import type { Method } from "./methods.ts";
import type { TokenStatistics } from "./token-statistics.ts";

export function recordsOf(model: LanguageModel): Fitted {
  const [base, reference] = model.records;
  return { base, arrays: reference ? { reference: jsonArray(reference) } : {} };
}

export function openLanguageModel(
  { config, base, arrays }: Model<ZeroShotConfig>,
  options: LoadOptions,
): Promise<LanguageModel> {
  return LanguageModel.open(config, options, [
    base,
    arrays.reference && parseJsonArray<CheckpointRecord>(arrays.reference),
  ]);
}

/** For training and calibrating. The statistics are cached on disk, so every method after the first costs nothing. */
async function measureAll<Value>(
  model: LanguageModel,
  texts: readonly string[],
  measure: (statistics: TokenStatistics) => Value,
  { reporter }: RunOptions,
): Promise<Value[]> {
  const task = reporter.task(`Reading ${texts.length} texts with ${model.records[0].name}`, texts.length);
  const values: Value[] = [];
  for (const text of texts) {
    const file = cachePath("token-statistics-1", fingerprint([model.identity, text]));
    const arrays = await cachedAsync(file, async () => mapValues(await model.statistics(text), vector<Float32Array>));
    values.push(measure(mapValues(arrays, ({ data }) => data) as TokenStatistics));
    task.update(values.length);
  }
  task.finish();
  return values;
}

export function onePass(method: Method): Pick<DetectorKind<ZeroShotConfig>, "fit" | "open" | "logits"> {
  const logitOf = (statistics: TokenStatistics, arrays: Arrays): number =>
    "logit" in method ? method.logit(statistics) : headLogit(method.features(statistics), arrays, method.degree);
  return {
    async fit(config, context) {
      const model = await LanguageModel.open(config, context);
      try {
        const { base, arrays } = recordsOf(model);
        if ("logit" in method) return { base, arrays };
        const crops = sampleCrops(context.texts(), config.sampling, config.seed);
        const texts = crops.map(({ text }) => text);
        const features = await measureAll(model, texts, method.features, context);
        const labels = crops.map(({ label }) => label);
        return { base, arrays: { ...arrays, ...fitHead(features, labels, method.degree, config.l2) } };
      } finally {
        await model.close();
      }
    },
    async open(saved, options) {
      const model = await openLanguageModel(saved, options);
      return {
        score: async (document) => ({
          logit: logitOf(await model.statistics(document.get(normalisedText)), saved.arrays),
        }),
        close: () => model.close(),
      };
    },
    async logits(saved, texts, options) {
      const model = await openLanguageModel(saved, options);
      return measureAll(
        model,
        texts.map((text) => new Document(text, saved.normaliserVersion).get(normalisedText)),
        (statistics) => logitOf(statistics, saved.arrays),
        options,
      ).finally(() => model.close());
    },
  };
}
