// Raffel et al., T5 (2020), for a batch: states are [texts, tokens, D], and keys and values [texts, heads, tokens, d].

import type { Precision } from "@kampff/core";
import { range } from "@kampff/core";
import {
  add,
  constant,
  gather,
  input,
  integers,
  logSoftmax,
  matmul,
  multiply,
  operation,
  relu,
  rmsNorm,
  softmax,
  type Tensor,
  transpose,
} from "@kampff/nn";
import { z } from "zod";
import type { Checkpoint } from "./checkpoint.ts";

export const t5Schema = z.object({
  model_type: z.literal("t5"),
  feed_forward_proj: z.literal("relu").optional(),
  tie_word_embeddings: z.literal(true).optional(),
  d_model: z.int(),
  d_kv: z.int(),
  num_heads: z.int(),
  num_layers: z.int(),
  layer_norm_epsilon: z.number(),
  relative_attention_num_buckets: z.int(),
  relative_attention_max_distance: z.int().default(128),
  decoder_start_token_id: z.int(),
  eos_token_id: z.int(),
});

export type T5Config = z.infer<typeof t5Schema>;
type Side = "encoder" | "decoder";

export const TOKEN_TABLE = "shared.weight";
const BLOCKS = {
  encoder: ["SelfAttention", "DenseReluDense"],
  decoder: ["SelfAttention", "EncDecAttention", "DenseReluDense"],
};

function biasTable(side: Side): string {
  return `${side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight`;
}

export function tensorNames(config: T5Config): string[] {
  const ofSide = (side: Side): string[] =>
    range(config.num_layers)
      .flatMap((layer) =>
        BLOCKS[side].flatMap((block, place) => {
          const matrices = (block === "DenseReluDense" ? ["wi", "wo"] : ["q", "k", "v", "o"]).map(
            (name) => `${block}.${name}`,
          );
          return [...matrices, "layer_norm"].map((name) => `${side}.block.${layer}.layer.${place}.${name}.weight`);
        }),
      )
      .concat(`${side}.final_layer_norm.weight`, biasTable(side));
  return [TOKEN_TABLE, ...ofSide("encoder"), ...ofSide("decoder")];
}

/** Near offsets (key less query) each have a bucket, and far ones share them on a log scale. */
export function relativeBucket(offset: number, side: Side, config: T5Config): number {
  const buckets = config.relative_attention_num_buckets / (side === "encoder" ? 2 : 1);
  const [distance, exact] = [Math.abs(offset), buckets / 2];
  // The nudge keeps exact powers in the bucket that PyTorch's float32 gives them.
  const far =
    exact +
    Math.floor(1e-9 + (exact * Math.log(distance / exact)) / Math.log(config.relative_attention_max_distance / exact));
  return (offset > 0 ? buckets : 0) + (distance < exact ? distance : Math.min(far, buckets - 1));
}

export class T5Network {
  constructor(
    private readonly checkpoint: Checkpoint,
    private readonly config: T5Config,
    private readonly precision: Precision,
  ) {}

  #normed(path: string, x: Tensor): Tensor {
    return rmsNorm(x, constant(this.checkpoint.read(`${path}.weight`)), this.config.layer_norm_epsilon);
  }

  #linear(path: string, x: Tensor): Tensor {
    return this.checkpoint.matrix(`${path}.weight`).apply(x, this.precision);
  }

  /** A 0 in a new shape keeps that size. */
  #byHead(path: string, x: Tensor): Tensor {
    const { num_heads: heads, d_kv: width } = this.config;
    const split = operation(
      "Reshape",
      [this.#linear(path, x), integers([0, 0, heads, width])],
      [...x.shape.slice(0, 2), heads, width],
    );
    return transpose(split, [0, 2, 1, 3]);
  }

  /** T5 does not scale its scores. */
  #attend(path: string, x: Tensor, [key, value]: readonly Tensor[], bias: Tensor): Tensor {
    const shares = softmax(add(matmul(this.#byHead(`${path}.q`, x), transpose(key)), bias));
    const mixed = transpose(matmul(shares, value), [0, 2, 1, 3]);
    const joined = x.shape.with(2, this.config.num_heads * this.config.d_kv);
    return this.#linear(`${path}.o`, operation("Reshape", [mixed, integers([0, 0, -1])], joined));
  }

  #keyAndValue(path: string, x: Tensor): Tensor[] {
    return ["k", "v"].map((name) => this.#byHead(`${path}.${name}`, x));
  }

  #fedForward(path: string, x: Tensor): Tensor {
    const hidden = relu(this.#linear(`${path}.DenseReluDense.wi`, this.#normed(`${path}.layer_norm`, x)));
    return add(x, this.#linear(`${path}.DenseReluDense.wo`, hidden));
  }

  #positionBias(side: Side, queries: string | number, keys: string): Tensor {
    return transpose(
      gather(constant(this.checkpoint.read(biasTable(side))), input("buckets", [queries, keys], "int32")),
      [2, 0, 1],
    );
  }

  /** From `words`, `padding` and `buckets`: the keys and values that each decoder layer reads, as `source<layer>.<0|1>`. */
  encode(): Record<string, Tensor> {
    const layers = range(this.config.num_layers);
    const bias = add(this.#positionBias("encoder", "sources", "sources"), input("padding", ["texts", 1, 1, "sources"]));
    const last = layers.reduce(
      (x, layer) => {
        const path = `encoder.block.${layer}.layer`;
        const [normed, own] = [this.#normed(`${path}.0.layer_norm`, x), `${path}.0.SelfAttention`];
        return this.#fedForward(`${path}.1`, add(x, this.#attend(own, normed, this.#keyAndValue(own, normed), bias)));
      },
      input("words", ["texts", "sources", this.config.d_model]),
    );
    const states = this.#normed("encoder.final_layer_norm", last);
    return Object.fromEntries(
      layers.flatMap((layer) =>
        this.#keyAndValue(`decoder.block.${layer}.layer.1.EncDecAttention`, states).map((part, index) => [
          `source${layer}.${index}`,
          part,
        ]),
      ),
    );
  }

  /** One step. `memory` holds each `past<layer>.<0|1>` with this step's key or value added. */
  decode(): { logProbabilities: Tensor; memory: Record<string, Tensor> } {
    const { num_layers: layers, num_heads: heads, d_kv: width, d_model: model } = this.config;
    const [bias, padding] = [this.#positionBias("decoder", 1, "steps"), input("padding", ["texts", 1, 1, "sources"])];
    const memory: Record<string, Tensor> = {};
    const last = range(layers).reduce(
      (x, layer) => {
        const path = `decoder.block.${layer}.layer`;
        const [normed, own] = [this.#normed(`${path}.0.layer_norm`, x), `${path}.0.SelfAttention`];
        const seen = this.#keyAndValue(own, normed).map((part, index) => {
          const name = `past${layer}.${index}`;
          memory[name] = operation(
            "Concat",
            [input(name, ["texts", heads, "past", width]), part],
            ["texts", heads, "steps", width],
            { axis: 2 },
          );
          return memory[name];
        });
        const attended = add(x, this.#attend(own, normed, seen, bias));
        const source = range(2).map((index) => input(`source${layer}.${index}`, ["texts", heads, "sources", width]));
        const read = this.#attend(
          `${path}.1.EncDecAttention`,
          this.#normed(`${path}.1.layer_norm`, attended),
          source,
          padding,
        );
        return this.#fedForward(`${path}.2`, add(attended, read));
      },
      input("words", ["texts", 1, model]),
    );
    const states = multiply(this.#normed("decoder.final_layer_norm", last), model ** -0.5);
    return { logProbabilities: logSoftmax(this.checkpoint.matrix(TOKEN_TABLE).apply(states, this.precision)), memory };
  }
}
