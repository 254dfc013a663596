import { Random, range } from "@kampff/core";
import {
  type Classified,
  dense,
  denseParameters,
  filled,
  input,
  type Parameters,
  standardised,
  type Tensor,
  tanh,
  type Weights,
} from "@kampff/nn";
import {
  adaptedParts,
  adapterParameters,
  type FrozenEncoder,
  type LayerParts,
  layerUnits,
  pool,
  pooledWidth,
  transformerLayer,
} from "@kampff/pretrained";
import type { RobertaLoraConfig } from "./config.ts";

function adaptedLayers({ encoder, depth }: RobertaLoraConfig): number[] {
  return range(depth).slice(encoder.frozenLayers);
}

function endsAtUnits({ top, depth }: RobertaLoraConfig, layer: number): boolean {
  return top === "units" && layer === depth - 1;
}

export function initialParameters({ checkpoint }: FrozenEncoder, config: RobertaLoraConfig): Parameters {
  const { head } = config;
  const random = new Random(config.seed, "parameters");
  const width = checkpoint.config[config.top === "units" ? "feedForwardWidth" : "width"];
  const features = pooledWidth(width, config.pooling);
  return Object.assign(
    head.hidden > 0 ? denseParameters("head.hidden", features, head.hidden, random) : {},
    denseParameters("head.logit", head.hidden || features, 1, random),
    config.tokens ? { "token.weight": filled([width, 1], 0), "token.bias": filled([1], 0) } : {},
    ...adaptedLayers(config).map((layer) => {
      const targets = config.targets.filter((matrix) => matrix !== "feedForwardOut" || !endsAtUnits(config, layer));
      return adapterParameters(checkpoint, layer, { ...config, targets }, random);
    }),
  );
}

/** Gives each layer above the frozen ones, with its adapters if it has any. */
type Layers = (layer: number) => LayerParts;

/** [T, F], from the input `states`: one window's frozen states, [T, D]. */
export function tokenFeatures(encoder: FrozenEncoder, config: RobertaLoraConfig, partsOf: Layers): Tensor {
  return adaptedLayers(config).reduce(
    (states, layer) =>
      endsAtUnits(config, layer) ? layerUnits(partsOf(layer), states).units : transformerLayer(partsOf(layer), states),
    input("states", ["tokens", encoder.checkpoint.config.width]),
  );
}

/** One window's logit and, if the model has that head, each of its tokens', [T, 1]. */
export function classifyWindow(
  encoder: FrozenEncoder,
  config: RobertaLoraConfig,
  weights: Weights,
  partsOf: Layers = (layer) => adaptedParts(encoder.parts(layer), layer, config, weights),
): Classified & { tokenLogits?: Tensor } {
  const features = tokenFeatures(encoder, config, partsOf);
  const pooled = standardised(pool(features, config.pooling), weights);
  const embeddings = config.head.hidden > 0 ? tanh(dense(pooled, weights, "head.hidden")) : pooled;
  return {
    logits: dense(embeddings, weights, "head.logit"),
    embeddings,
    tokenLogits: config.tokens ? dense(features, weights, "token") : undefined,
  };
}
