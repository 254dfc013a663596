import type { Label } from "@kampff/core";
import { asConstants, classifierLoss, type FitOptions, labelFeeds, type Parameters } from "@kampff/nn";
import type { DependencyGnnConfig } from "./config.ts";
import type { EncodedGraph, GraphEncoder } from "./encoding.ts";
import { classifyGraphs } from "./network.ts";

export type LabelledGraph = EncodedGraph & { label: Label };

/** What the training loop needs to learn from graphs. `fixed` is part of the model, but not trained. */
export function graphObjective(
  config: DependencyGnnConfig,
  encoder: GraphEncoder,
  fixed: Parameters = {},
): Pick<FitOptions<LabelledGraph>, "loss" | "feed" | "config" | "seed"> {
  return {
    loss: (weights) =>
      classifierLoss(classifyGraphs(config, { ...weights, ...asConstants(fixed) }), config.training.objective),
    feed: (graphs, random) => [
      {
        ...encoder.feeds(graphs, random),
        ...labelFeeds(graphs.map(({ label, words }) => ({ label, length: words.length }))),
      },
    ],
    config: config.training,
    seed: config.seed,
  };
}
