// Zhong et al., Neural Deepfake Detection with Factual Structure of Text (2020), as in Ostrower and Wessell (2024).
import { Random, range } from "@kampff/core";
import {
  add,
  type Classified,
  concat,
  dense,
  denseParameters,
  filled,
  GRAPH_LAYERS,
  gather,
  input,
  lstm,
  lstmParameters,
  matmul,
  type Parameters,
  relu,
  reshape,
  segmentMean,
  standardised,
  type Tensor,
  type Weights,
} from "@kampff/nn";
import { pool, pooledWidth } from "@kampff/pretrained";
import type { CoherenceConfig, GraphConfig } from "./config.ts";

export function initialParameters(
  { seed, pooling, graph }: CoherenceConfig,
  stateWidth: number,
  nodeWidth = 0,
): Parameters {
  const random = new Random(seed, "parameters");
  const head = denseParameters("head.logit", pooledWidth(stateWidth, pooling), 1, random);
  if (!graph) return head;
  const { width } = graph;
  return Object.assign(
    head,
    denseParameters("node", nodeWidth, width, random),
    ...range(graph.convolutions).map((layer) => denseParameters(`convolution${layer}`, width, width, random)),
    denseParameters("sentence.first", width, width, random),
    denseParameters("sentence.second", width, width, random),
    lstmParameters("lstm", width, width, random),
    // At zero, so that the model starts as its fitted head.
    { graphLogit: filled([2 * width, 1], 0) },
  );
}

/** [1, 2·width]: D = Σⱼ NSP(j-1, j)·[hⱼ₋₁; hⱼ], from the feeds of a GraphHalf. */
function documentVector({ convolutions, width }: GraphConfig, weights: Weights): Tensor {
  const [sources, targets] = ["sources", "targets"].map((name) => input(name, ["edges"], "int32"));
  let nodes = dense(input("nodes", ["nodes", weights["node.weight"].shape[0]]), weights, "node");
  for (const layer of range(convolutions)) {
    nodes = relu(GRAPH_LAYERS.gcn.apply(nodes, { sources, targets }, weights, `convolution${layer}`));
  }
  const means = segmentMean(nodes, input("owners", ["nodes"], "int32"), input("sentences", ["sentences"]));
  const sentences = relu(dense(relu(dense(means, weights, "sentence.first")), weights, "sentence.second"));
  const states = reshape(lstm(reshape(sentences, ["sentences", 1, width]), weights, "lstm"), ["sentences", width]);
  const steps = concat(["before", "after"].map((name) => gather(states, input(name, ["steps"], "int32"))));
  return matmul(input("stepWeights", [1, "steps"]), steps);
}

export function pooledText({ pooling }: CoherenceConfig, stateWidth: number): Tensor {
  return pool(input("states", ["tokens", stateWidth]), pooling);
}

/** One linear layer over the pooled text joined with the document vector, written as the sum of its two parts. */
export function classifyPassage(config: CoherenceConfig, stateWidth: number, weights: Weights): Classified {
  const text = standardised(pooledText(config, stateWidth), weights);
  const logits = dense(text, weights, "head.logit");
  if (!config.graph) return { logits, embeddings: text };
  const document = documentVector(config.graph, weights);
  return { logits: add(logits, matmul(document, weights.graphLogit)), embeddings: concat([text, document]) };
}
