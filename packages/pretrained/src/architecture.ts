import { z } from "zod";
import { readJson } from "./checkpoint-files.ts";

export type Family = "roberta" | "bert";

export interface Architecture {
  width: number;
  feedForwardWidth: number;
  heads: number;
  layers: number;
  epsilon: number;
  startToken: number;
  endToken: number;
  firstPosition: number;
  /** Most tokens between the start and end tokens. */
  maxWindow: number;
}

const configSchema = z.object({
  hidden_act: z.literal("gelu"),
  position_embedding_type: z.literal("absolute").optional(),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  max_position_embeddings: z.int(),
  layer_norm_eps: z.number(),
  // BERT's configuration leaves these out. They are [CLS] and [SEP] in Google's vocabularies.
  bos_token_id: z.int().nullish(),
  eos_token_id: z.int().nullish(),
  pad_token_id: z.int(),
});

/** Reads a Hugging Face config.json. */
export function readArchitecture(file: string, family: Family): Architecture {
  const config = readJson(file, configSchema.extend({ model_type: z.literal(family) }), `a ${family} configuration`);
  // RoBERTa counts positions from just above its padding id.
  const firstPosition = family === "roberta" ? config.pad_token_id + 1 : 0;
  return {
    width: config.hidden_size,
    feedForwardWidth: config.intermediate_size,
    heads: config.num_attention_heads,
    layers: config.num_hidden_layers,
    epsilon: config.layer_norm_eps,
    startToken: config.bos_token_id ?? 101,
    endToken: config.eos_token_id ?? 102,
    firstPosition,
    maxWindow: config.max_position_embeddings - firstPosition - 2,
  };
}
