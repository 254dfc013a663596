import { Random, range, vector } from "@kampff/core";
import {
  add,
  type Classified,
  concat,
  constant,
  dense,
  denseParameters,
  filled,
  gather,
  input,
  lstm,
  lstmParameters,
  mean,
  meanAndDeviation,
  multiply,
  type Parameters,
  randomTable,
  reshape,
  reversed,
  standardised,
  type Tensor,
  type Weights,
} from "@kampff/nn";
import {
  adaptedParts,
  adapterParameters,
  type FrozenEncoder,
  layerParameters,
  trainedParts,
  transformerLayer,
} from "@kampff/pretrained";
import type { RobertaBilstmConfig } from "./config.ts";

function topLayers({ encoder, depth }: RobertaBilstmConfig): number[] {
  return range(depth).slice(encoder.frozenLayers);
}

export function initialParameters(
  { checkpoint }: FrozenEncoder,
  config: RobertaBilstmConfig,
  tagCount: number,
): Parameters {
  const { adapters, tags, width } = config;
  const random = new Random(config.seed, "parameters");
  const inputs = checkpoint.config.width + (tags?.width ?? 0);
  return Object.assign(
    {},
    ...topLayers(config).map((layer) =>
      adapters ? adapterParameters(checkpoint, layer, adapters, random) : layerParameters(checkpoint, layer),
    ),
    ...["forward", "backward"].map((name) => lstmParameters(name, inputs, width, random)),
    denseParameters("logit", 2 * width, 1, random),
    // At zero, so that the model starts as its fitted head.
    config.shortcut ? { "logit.weight": filled([2 * width, 1], 0) } : {},
    tags ? { tagVectors: randomTable(tagCount, tags.width, 1, random) } : {},
  );
}

/** [T, D], from the input `states`: one window's frozen states. With no weights, the layers are as pretrained. */
export function summedLayers(encoder: FrozenEncoder, config: RobertaBilstmConfig, weights?: Weights): Tensor {
  let states = input("states", ["tokens", encoder.checkpoint.config.width]);
  const outputs = topLayers(config).map((layer) => {
    const { adapters } = config;
    if (weights && !adapters) states = transformerLayer(trainedParts(encoder.checkpoint, layer, weights), states);
    else if (weights && adapters)
      states = transformerLayer(adaptedParts(encoder.parts(layer), layer, adapters, weights), states);
    else states = transformerLayer(encoder.parts(layer), states);
    return states;
  });
  return outputs.reduce((total, output) => add(total, output));
}

/** Reads the inputs `states`, `dropout` [1, 2·width] and, with tags, `tags`. */
export function classifyWindow(encoder: FrozenEncoder, config: RobertaBilstmConfig, weights: Weights): Classified {
  const summed = summedLayers(encoder, config, weights);
  const x = config.tags ? concat([summed, gather(weights.tagVectors, input("tags", ["tokens"], "int32"))]) : summed;
  const read = (sequence: Tensor, name: string): Tensor => {
    const states = reshape(lstm(reshape(sequence, ["tokens", 1, x.shape[1]]), weights, name), ["tokens", config.width]);
    return config.readout === "mean" ? mean(states, 0) : gather(reversed(states), constant(vector(Int32Array.of(0))));
  };
  const embeddings = concat([read(x, "forward"), read(reversed(x), "backward")]);
  const logits = dense(multiply(embeddings, input("dropout", embeddings.shape)), weights, "logit");
  if (!config.shortcut) return { logits, embeddings };
  return {
    logits: add(logits, dense(standardised(meanAndDeviation(summed), weights), weights, "head.logit")),
    embeddings,
  };
}
