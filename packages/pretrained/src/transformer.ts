// The encoder of BERT (Devlin et al., 2019) and RoBERTa (Liu et al., 2019).
// Each function reads one unpadded window, so no text can affect another.
import { vector } from "@kampff/core";
import { add, attention, constant, type Feeds, gather, gelu, input, layerNorm, type Tensor } from "@kampff/nn";
import type { EncoderCheckpoint, FrozenLinear, MatrixName, Norm, NormName } from "./encoder-checkpoint.ts";
import type { LowRank } from "./frozen-matrix.ts";

/** What is added to some of a layer's matrices. */
export type Updates = Partial<Record<MatrixName, LowRank>>;

/** Applies one of a layer's matrices, with its bias. Precision and adapters are the caller's choice. */
export type Linear = (matrix: MatrixName, x: Tensor) => Tensor;

function normed(checkpoint: EncoderCheckpoint, x: Tensor, { scale, bias }: Norm): Tensor {
  return layerNorm(x, constant(scale), constant(bias), checkpoint.config.epsilon);
}

/** [T, D]: the first layer's input, from the graph inputs that `embeddingFeeds` fills. */
export function inputEmbeddings(checkpoint: EncoderCheckpoint): Tensor {
  const tables = checkpoint.embeddings();
  const words = input("words", ["tokens", checkpoint.config.width]);
  const places = gather(constant(tables.positions), input("positions", ["tokens"], "int32"));
  const types = gather(constant(tables.tokenTypes), input("types", ["tokens"], "int32"));
  return normed(checkpoint, add(add(words, types), places), tables.norm);
}

/** Puts a window's tokens between the start and end tokens, and looks up their vectors. BERT can read a second text. */
export function embeddingFeeds(checkpoint: EncoderCheckpoint, window: Int32Array, second?: Int32Array): Feeds {
  const { startToken, endToken, firstPosition } = checkpoint.config;
  const tokens = Int32Array.from([startToken, ...window, endToken, ...(second ? [...second, endToken] : [])]);
  return {
    words: checkpoint.wordEmbeddings(tokens),
    positions: vector(tokens.map((_, index) => firstPosition + index)),
    types: vector(tokens.map((_, index) => Number(index > window.length + 1))),
  };
}

/** A layer's numbers, as frozen, adapted or trained. */
export interface LayerParts {
  heads: number;
  linear: Linear;
  norm(name: NormName, x: Tensor): Tensor;
}

export function frozenParts(checkpoint: EncoderCheckpoint, layer: number, linear: Linear): LayerParts {
  return {
    heads: checkpoint.config.heads,
    linear,
    norm: (name, x) => normed(checkpoint, x, checkpoint.norm(layer, name)),
  };
}

/** A layer as far as its feed-forward units, [T, F]. The last product is a third of a layer's work. */
export function layerUnits({ heads, linear, norm }: LayerParts, x: Tensor): { attended: Tensor; units: Tensor } {
  const context = attention(linear("query", x), linear("key", x), linear("value", x), heads);
  const attended = norm("attention", add(x, linear("attentionOutput", context)));
  return { attended, units: gelu(linear("feedForwardIn", attended)) };
}

/** [T, D] to [T, D]. */
export function transformerLayer(parts: LayerParts, x: Tensor): Tensor {
  const { attended, units } = layerUnits(parts, x);
  return parts.norm("feedForward", add(attended, parts.linear("feedForwardOut", units)));
}

export function applyExactly({ matrix, bias }: FrozenLinear, x: Tensor): Tensor {
  return add(matrix.apply(x, "fp32"), constant(bias));
}

export function updatedLinear(
  checkpoint: EncoderCheckpoint,
  layer: number,
  name: MatrixName,
  updates: Updates,
): FrozenLinear {
  const { matrix, bias } = checkpoint.linear(layer, name);
  return { matrix: updates[name] ? matrix.plus(updates[name]) : matrix, bias };
}

export function exactLinear(checkpoint: EncoderCheckpoint, layer: number, updates: Updates = {}): Linear {
  return (name, x) => applyExactly(updatedLinear(checkpoint, layer, name, updates), x);
}
