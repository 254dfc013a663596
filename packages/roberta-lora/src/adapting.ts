import { join } from "node:path";
import type { NdArray } from "@kampff/core";
import {
  asConstants,
  classifierLoss,
  type Feeds,
  type FitOptions,
  filled,
  fitLinearHead,
  input,
  labelFeeds,
  meanCrossEntropy,
  multiply,
  type Parameters,
} from "@kampff/nn";
import type { RunOptions } from "@kampff/pipeline";
import { type FrozenEncoder, pool, StateCache } from "@kampff/pretrained";
import type { RobertaLoraConfig } from "./config.ts";
import { classifyWindow, initialParameters, tokenFeatures } from "./network.ts";
import type { TrainingWindow } from "./windows.ts";

export interface Adapting {
  /** All that the training loop needs but the data. */
  options: Omit<FitOptions<TrainingWindow>, "train" | "validation">;
  /** The head as it was fitted on frozen layers. */
  head: Parameters;
  /** Part of the model, but not trained. */
  fixed: Parameters;
}

/** [T + 2, 1]. The start and end tokens take the window's label. */
function tokenLabelsOf({ ids, label, tokenLabels = new Uint8Array() }: TrainingWindow): NdArray {
  const labels = filled([ids.length + 2, 1], label);
  labels.data.set(tokenLabels, 1);
  return labels;
}

/** Fits the head on `headWindows`, if there are any, and sets up the training of the adapters from there. */
export async function prepareAdapting(
  config: RobertaLoraConfig,
  encoder: FrozenEncoder,
  headWindows: readonly TrainingWindow[],
  { workFolder, threads, reporter }: RunOptions & { workFolder: string },
): Promise<Adapting> {
  const cache = new StateCache(encoder);
  async function* feed(windows: readonly TrainingWindow[]): AsyncGenerator<Feeds & { label: NdArray }> {
    for await (const [window, states] of cache.encodeEach(windows)) {
      const labels = labelFeeds([{ label: window.label, length: window.ids.length }]);
      yield {
        states,
        tokenLabels: tokenLabelsOf(window),
        isPure: filled([1, 1], Number(!window.tokenLabels)),
        ...labels,
      };
    }
  }
  const { head, fixed } = await fitLinearHead({
    features: () =>
      pool(
        tokenFeatures(encoder, config, (layer) => encoder.parts(layer)),
        config.pooling,
      ),
    runs: feed(headWindows),
    count: headWindows.length,
    l2: config.head.l2,
    workFolder,
    threads,
    reporter,
  });
  const { objective } = config.training;
  return {
    head,
    fixed,
    options: {
      parameters: { ...initialParameters(encoder, config), ...head },
      loss(weights) {
        const { tokenLogits, ...window } = classifyWindow(encoder, config, { ...weights, ...asConstants(fixed) });
        const onTokens =
          tokenLogits && multiply(meanCrossEntropy(tokenLogits, "tokenLabels", objective), config.tokens?.weight ?? 0);
        // A mixed window teaches only the token head: as a whole it is neither class.
        const logits = multiply(window.logits, input("isPure", [1, 1]));
        return classifierLoss({ ...window, logits }, objective, onTokens);
      },
      rateScale: (name) => (name.startsWith("head.") ? config.head.rateScale : 1),
      pairOf: (window) => window.pair ?? window,
      feed,
      config: config.training,
      seed: config.seed,
      checkpointFile: join(workFolder, "training.safetensors"),
      threads,
      reporter,
    },
  };
}
