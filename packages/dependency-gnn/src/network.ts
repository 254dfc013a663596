import { Random, range } from "@kampff/core";
import {
  add,
  type Classified,
  dense,
  denseParameters,
  GRAPH_LAYERS,
  gather,
  input,
  matmul,
  type Parameters,
  randomTable,
  relu,
  type Weights,
} from "@kampff/nn";
import type { Parser } from "@kampff/parser";
import type { DependencyGnnConfig } from "./config.ts";
import { edgeTypeCount } from "./encoding.ts";

/** All but `wordVectors`, which may come from a file. */
export function initialParameters(config: DependencyGnnConfig, parser: Parser, wordWidth: number): Parameters {
  const { width, heads } = config;
  const random = new Random(config.seed, "parameters");
  const sizes = { width, heads, edgeTypes: edgeTypeCount(parser) };
  return Object.assign(
    denseParameters("input", wordWidth, width, random),
    config.tags ? { tagVectors: randomTable(parser.labels.tags.length, width, 0.1, random) } : {},
    ...range(config.layers).map((layer) => GRAPH_LAYERS[config.layer].parameters(`layer${layer}`, sizes, random)),
    denseParameters("readout", width, width, random),
    denseParameters("logit", width, 1, random),
  );
}

/** From the feeds of a GraphEncoder. */
export function classifyGraphs(config: DependencyGnnConfig, weights: Weights): Classified {
  const [words, tags] = ["words", "tags"].map((name) => input(name, ["nodes"], "int32"));
  const [sources, targets, types] = ["sources", "targets", "types"].map((name) => input(name, ["edges"], "int32"));
  // A learnt table is multiplied first: once for good when scoring, and once for each different word in training.
  let x =
    config.words.file === null
      ? gather(dense(weights.wordVectors, weights, "input"), words)
      : dense(gather(weights.wordVectors, words), weights, "input");
  if (config.tags) x = add(x, gather(weights.tagVectors, tags));
  for (const layer of range(config.layers)) {
    x = add(x, relu(GRAPH_LAYERS[config.layer].apply(x, { sources, targets, types }, weights, `layer${layer}`)));
  }
  const pooled = matmul(input("shares", ["graphs", "nodes"]), relu(dense(x, weights, "readout")));
  return { logits: dense(pooled, weights, "logit"), embeddings: pooled };
}
