import { z } from "zod";
import { readJson } from "./checkpoint-files.ts";

const ropeSchema = z.union([
  z.object({ rope_type: z.literal("default"), rope_theta: z.number().optional() }),
  z.object({
    rope_type: z.literal("llama3"),
    rope_theta: z.number().optional(),
    factor: z.number(),
    low_freq_factor: z.number(),
    high_freq_factor: z.number(),
    original_max_position_embeddings: z.number(),
  }),
  z.object({ rope_type: z.literal("linear"), rope_theta: z.number().optional(), factor: z.number() }),
]);

/** Older files call `rope_type` just `type`. */
const rope = z.preprocess(
  (value: { type?: string } | null) => value && { rope_type: value.type, ...value },
  ropeSchema.nullish(),
);

const configSchema = z.object({
  model_type: z.literal("llama"),
  hidden_act: z.literal("silu"),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int().nullish(),
  head_dim: z.int().nullish(),
  max_position_embeddings: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number().default(10_000),
  rope_scaling: rope.optional(),
  rope_parameters: rope.optional(),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  tie_word_embeddings: z.boolean().default(false),
});

export interface LlamaConfig {
  width: number;
  feedForwardWidth: number;
  layers: number;
  heads: number;
  keyHeads: number;
  headWidth: number;
  maxTokens: number;
  epsilon: number;
  /** Radians a token, for each pair of a head's columns. */
  frequencies: number[];
  biased: { self_attn: boolean; mlp: boolean };
  tied: boolean;
}

function scaled(frequency: number, scaling: z.infer<typeof rope>): number {
  if (!scaling || scaling.rope_type === "default") return frequency;
  if (scaling.rope_type === "linear") return frequency / scaling.factor;
  // Llama 3 slows the long waves, keeps the short ones, and blends between.
  const turns = (scaling.original_max_position_embeddings * frequency) / (2 * Math.PI);
  const blend = (turns - scaling.low_freq_factor) / (scaling.high_freq_factor - scaling.low_freq_factor);
  const kept = Math.min(1, Math.max(0, blend));
  return frequency * (kept + (1 - kept) / scaling.factor);
}

export function readLlamaConfig(file: string): LlamaConfig {
  const config = readJson(file, configSchema, "a Llama configuration");
  const headWidth = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const scaling = config.rope_parameters ?? config.rope_scaling;
  const theta = scaling?.rope_theta ?? config.rope_theta;
  return {
    width: config.hidden_size,
    feedForwardWidth: config.intermediate_size,
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    keyHeads: config.num_key_value_heads ?? config.num_attention_heads,
    headWidth,
    maxTokens: config.max_position_embeddings,
    epsilon: config.rms_norm_eps,
    frequencies: Array.from({ length: headWidth / 2 }, (_, pair) =>
      scaled(theta ** ((-2 * pair) / headWidth), scaling),
    ),
    biased: { self_attn: config.attention_bias, mlp: config.mlp_bias },
    tied: config.tie_word_embeddings,
  };
}
