import { exp, isAbove, logSoftmax, multiply, operation, softmax, sum, type Tensor } from "@kampff/nn";

/**
 * For each token x, under the scoring model's p and the reference's q (which is p if there is no second model).
 * Logarithms are natural.
 */
export type TokenStatistics<Values = Float32Array> = {
  /** log p(x) */
  logProbability: Values;
  /** How many tokens are likelier than x. */
  likelier: Values;
  /** Σ p·log p */
  negativeEntropy: Values;
  /** Σ q·log p */
  expected: Values;
  /** Σ q·(log p)² */
  expectedSquare: Values;
};

/** Logits [N, vocabulary] and int32 targets [N, 1] to [N, 1] each, so that nothing wide leaves the graph. */
export function tokenStatistics(logits: Tensor, targets: Tensor, referenceLogits?: Tensor): TokenStatistics<Tensor> {
  const logP = logSoftmax(logits);
  const logProbability = operation("GatherElements", [logP, targets], targets.shape, { axis: 1 });
  const own = multiply(exp(logP), logP);
  const weighted = referenceLogits ? multiply(softmax(referenceLogits), logP) : own;
  const negativeEntropy = sum(own, [1]);
  return {
    logProbability,
    likelier: sum(isAbove(logP, logProbability), [1]),
    negativeEntropy,
    expected: referenceLogits ? sum(weighted, [1]) : negativeEntropy,
    expectedSquare: sum(multiply(weighted, logP), [1]),
  };
}
