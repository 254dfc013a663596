import { type Label, range } from "@kampff/core";
import { asConstants, classifierLoss, type FitOptions, labelFeeds, type Parameters } from "@kampff/nn";
import type { DependencyGnnConfig } from "./config.ts";
import type { EncodedGraph, GraphEncoder } from "./encoding.ts";
import { classifyGraphs } from "./network.ts";

export type LabelledGraph = EncodedGraph & { label: Label };

/** A run of this many stays in a core's own cache. */
const MAX_GRAPHS_A_RUN = 8;

/** Runs count alike in the loss, so each has as many graphs. They are dealt by size, so that runs end together. */
function inRuns(graphs: readonly LabelledGraph[]): LabelledGraph[][] {
  let size = MAX_GRAPHS_A_RUN;
  while (graphs.length % size !== 0) size--;
  const runs = range(graphs.length / size).map((): LabelledGraph[] => []);
  graphs
    .toSorted((a, b) => a.words.length - b.words.length)
    .forEach((graph, place) => void runs[place % runs.length].push(graph));
  return runs;
}

/** What the training loop needs to learn from graphs. `fixed` is part of the model, but not trained. */
export function graphObjective(
  config: DependencyGnnConfig,
  encoder: GraphEncoder,
  fixed: Parameters = {},
): Pick<FitOptions<LabelledGraph>, "loss" | "lookups" | "feed" | "config" | "seed"> {
  return {
    loss: (weights) =>
      classifierLoss(classifyGraphs(config, { ...weights, ...asConstants(fixed) }), config.training.objective),
    lookups: fixed.wordVectors ? {} : { wordVectors: "words" },
    *feed(batch, random) {
      for (const graphs of inRuns(batch)) {
        const examples = graphs.map(({ label, words }) => ({ label, length: words.length }));
        yield { ...encoder.feeds(graphs, random), ...labelFeeds(examples) };
      }
    },
    config: config.training,
    seed: config.seed,
  };
}
