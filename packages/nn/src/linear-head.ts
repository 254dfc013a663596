import { join } from "node:path";
import {
  cachedAsync,
  type NdArray,
  overlapping,
  type Reporter,
  type RuntimeOptions,
  runsUnderWay,
  underPrefix,
  vector,
  withPrefix,
} from "@kampff/core";
import { fitLogistic, linearToArrays, standardise } from "@kampff/linear";
import { multiply, subtract } from "./arithmetic.ts";
import type { Parameters, Weights } from "./parameters.ts";
import { compile, type Feeds } from "./program.ts";
import type { Tensor } from "./tensor.ts";

export interface LinearHeadOptions extends RuntimeOptions {
  /** [1, F] for each run. */
  features(): Tensor;
  runs: AsyncIterable<Feeds & { label: NdArray }>;
  /** How many runs there are. With none there is no head. */
  count: number;
  l2: number;
  /** Keeps the result through an interruption. */
  workFolder: string;
  reporter: Reporter;
}

async function fitOnFeatures({ features, runs, count, l2, threads, reporter }: LinearHeadOptions): Promise<Parameters> {
  const task = reporter.task("Fitting the head on frozen layers", count);
  const program = await compile({ features: features() }, { threads, overlaps: true });
  const rows: Float32Array[] = [];
  const labels: number[] = [];
  try {
    const found = overlapping(runs, runsUnderWay({ threads }), (feeds) => {
      labels.push(feeds.label.data[0]);
      return program.run(feeds);
    });
    for await (const outputs of found) {
      rows.push(outputs.features.data);
      task.update(rows.length);
    }
  } finally {
    await program.close();
  }
  const { mean, scale } = standardise(rows);
  const model = fitLogistic({ rows, width: mean.length, labels, l2 });
  task.finish();
  return {
    "features.mean": vector(mean),
    "features.scale": vector(scale),
    ...withPrefix("head.logit", linearToArrays(model)),
  };
}

/**
 * Logistic regression on standardised features: `head` is the dense layer "head.logit", and `fixed` is what
 * `standardised` reads. A network that starts beside a random head spends its training making up for it.
 */
export async function fitLinearHead(options: LinearHeadOptions): Promise<{ head: Parameters; fixed: Parameters }> {
  const file = join(options.workFolder, "head.safetensors");
  const all = options.count > 0 ? await cachedAsync(file, () => fitOnFeatures(options)) : {};
  const part = (prefix: string): Parameters => withPrefix(prefix, underPrefix(prefix, all));
  return { head: part("head"), fixed: part("features") };
}

/** The features as they are, if no head was fitted. */
export function standardised(features: Tensor, weights: Weights): Tensor {
  const { "features.mean": mean, "features.scale": scale } = weights;
  return mean ? multiply(subtract(features, mean), scale) : features;
}
