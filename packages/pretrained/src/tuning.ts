// Two ways to train a pretrained layer: all of its numbers, or LoRA (Hu et al., 2021), in which a frozen matrix W gains
// an update, x·W + (alpha / rank)·x·A·B.
import type { Random } from "@kampff/core";
import {
  add,
  dense,
  filled,
  layerNorm,
  matmul,
  multiply,
  type Parameters,
  randomMatrix,
  type Weights,
} from "@kampff/nn";
import { z } from "zod";
import { type EncoderCheckpoint, MATRIX_NAMES, NORM_NAMES } from "./encoder-checkpoint.ts";
import type { LayerParts, Updates } from "./transformer.ts";

export const adaptersSchema = z.strictObject({
  rank: z.int().min(1),
  /** An adapter's output is multiplied by alpha / rank. */
  alpha: z.number().positive(),
  targets: z.array(z.enum(MATRIX_NAMES)).min(1),
});

export type Adapters = z.infer<typeof adaptersSchema>;

/** B starts at zero, so the adapted layer starts as the pretrained one. */
export function adapterParameters(
  { config: { width, feedForwardWidth } }: EncoderCheckpoint,
  layer: number,
  { rank, targets }: Adapters,
  random: Random,
): Parameters {
  return Object.fromEntries(
    targets.flatMap((matrix) => [
      [`${layer}.${matrix}.a`, randomMatrix(matrix === "feedForwardOut" ? feedForwardWidth : width, rank, random)],
      [`${layer}.${matrix}.b`, filled([rank, matrix === "feedForwardIn" ? feedForwardWidth : width], 0)],
    ]),
  );
}

/** Adapters that `weights` lacks are left out. */
export function adaptedParts(
  frozen: LayerParts,
  layer: number,
  { rank, alpha }: Adapters,
  weights: Weights,
): LayerParts {
  return {
    ...frozen,
    linear(matrix, x) {
      const [a, b] = [weights[`${layer}.${matrix}.a`], weights[`${layer}.${matrix}.b`]];
      const output = frozen.linear(matrix, x);
      return a ? add(output, matmul(multiply(matmul(x, a), alpha / rank), b)) : output;
    },
  };
}

/** A layer's trained adapters, to be added into its matrices so that they cost nothing when a text is scored. */
export function adapterUpdates(layer: number, { rank, alpha }: Adapters, parameters: Parameters): Updates {
  return Object.fromEntries(
    MATRIX_NAMES.flatMap((matrix) => {
      const [a, b] = [parameters[`${layer}.${matrix}.a`], parameters[`${layer}.${matrix}.b`]];
      return a ? [[matrix, { a, b: { ...b, data: b.data.map((value) => (value * alpha) / rank) } }]] : [];
    }),
  );
}

/** A copy of all of a layer's numbers, for `trainedParts`. */
export function layerParameters(checkpoint: EncoderCheckpoint, layer: number): Parameters {
  const parameters: Parameters = {};
  for (const name of MATRIX_NAMES) {
    const { matrix, bias } = checkpoint.linear(layer, name);
    Object.assign(parameters, { [`${layer}.${name}.weight`]: matrix.values(), [`${layer}.${name}.bias`]: bias });
  }
  for (const name of NORM_NAMES) {
    const { scale, bias } = checkpoint.norm(layer, name);
    Object.assign(parameters, { [`${layer}.${name}.scale`]: scale, [`${layer}.${name}.bias`]: bias });
  }
  return parameters;
}

export function trainedParts({ config }: EncoderCheckpoint, layer: number, weights: Weights): LayerParts {
  return {
    heads: config.heads,
    linear: (matrix, x) => dense(x, weights, `${layer}.${matrix}`),
    norm: (name, x) =>
      layerNorm(x, weights[`${layer}.${name}.scale`], weights[`${layer}.${name}.bias`], config.epsilon),
  };
}
