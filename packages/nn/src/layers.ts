import type { Random } from "@kampff/core";
import { logSoftmax, softmax, softplus, sqrt } from "./activations.ts";
import { add, divide, matmul, mean, multiply, subtract, sum, sumToShape } from "./arithmetic.ts";
import { backpropagate } from "./gradients.ts";
import { filled, type Parameters, randomMatrix, type Weights } from "./parameters.ts";
import { concat, reshape, transpose } from "./shaping.ts";
import { operation, type Tensor, withGradient, withSharedGradient } from "./tensor.ts";

export function denseParameters(name: string, inputs: number, outputs: number, random: Random): Parameters {
  return { [`${name}.weight`]: randomMatrix(inputs, outputs, random), [`${name}.bias`]: filled([outputs], 0) };
}

/** x·W + b, with the weights that `denseParameters` made under this name. */
export function dense(x: Tensor, weights: Weights, name: string): Tensor {
  return add(matmul(x, weights[`${name}.weight`]), weights[`${name}.bias`]);
}

function variance(x: Tensor, axis: number): Tensor {
  const centred = subtract(x, mean(x, axis));
  return mean(multiply(centred, centred), axis);
}

/** [N, D] to [1, 2D]: each column's mean, then its standard deviation. */
export function meanAndDeviation(x: Tensor): Tensor {
  return concat([mean(x, 0), sqrt(add(variance(x, 0), 1e-6))]);
}

/** Over the last axis. */
export function layerNorm(x: Tensor, scale: Tensor, bias: Tensor, epsilon: number): Tensor {
  const inverseDeviation = divide(1, sqrt(add(variance(x, -1), epsilon)));
  const unit = multiply(subtract(x, mean(x, -1)), inverseDeviation);
  const pull = (gradient: Tensor): Tensor => {
    // dx = (g - mean(g) - x̂·mean(g·x̂)) / σ, with g the gradient at x̂
    const g = multiply(gradient, scale);
    return multiply(subtract(subtract(g, mean(g, -1)), multiply(unit, mean(multiply(g, unit), -1))), inverseDeviation);
  };
  return withGradient(
    operation("LayerNormalization", [x, scale, bias], x.shape, { axis: -1, epsilon: { float: epsilon } }),
    [x, pull],
    [scale, (gradient) => sumToShape(multiply(gradient, unit), scale.shape)],
    [bias, (gradient) => sumToShape(gradient, bias.shape)],
  );
}

/** x / √mean(x²) · scale, over the last axis. There is no gradient. */
export function rmsNorm(x: Tensor, scale: Tensor, epsilon: number): Tensor {
  return operation("SimplifiedLayerNormalization", [x, scale], x.shape, { axis: -1, epsilon: { float: epsilon } });
}

/** softmax(QKᵀ/√d)·V over one unpadded sequence. All three are [T, D]. */
export function attention(query: Tensor, key: Tensor, value: Tensor, heads: number): Tensor {
  const [length, width] = query.shape as [string, number];
  const operands = [query, key, value];
  const batched = operands.map((x) => reshape(x, [1, length, width]));
  const fused = operation("com.microsoft:MultiHeadAttention", batched, [1, length, width], { num_heads: heads });

  // The fused kernel keeps no attention weights, so the gradient comes from the same formula spelt out.
  const [q, k, v] = operands.map((x) => withGradient(x)); // distinct even if one tensor is passed twice
  const byHead = (x: Tensor): Tensor => transpose(reshape(x, [length, heads, width / heads]), [1, 0, 2]); // [H, T, d]
  const weights = softmax(matmul(byHead(multiply(q, (width / heads) ** -0.5)), transpose(byHead(k))));
  const spelt = reshape(transpose(matmul(weights, byHead(v)), [1, 0, 2]), [length, width]);
  return withSharedGradient(reshape(fused, [length, width]), operands, (gradient) =>
    backpropagate(spelt, gradient, [q, k, v]),
  );
}

/** Cross-entropy of a logit against a label in [0, 1]: log(1 + eᶻ) - y·z. */
export function logisticLoss(logit: Tensor, label: Tensor): Tensor {
  return subtract(softplus(logit), multiply(label, logit));
}

/** Cross-entropy over the last axis, summed. A row of `targets` is one-hot times that row's weight, or all zeros. */
export function crossEntropy(logits: Tensor, targets: Tensor): Tensor {
  return multiply(reshape(sum(multiply(logSoftmax(logits), targets)), [1]), -1);
}
