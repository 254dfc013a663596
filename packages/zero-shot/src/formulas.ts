// Each method's statistic for one text, as its paper defines it.
import { sum } from "@kampff/core";
import type { TokenStatistics } from "./token-statistics.ts";

const GLTR_BOUNDS = [0, 10, 100, 1000, Number.POSITIVE_INFINITY];

type Numbers = Float32Array | readonly number[];

function mean(values: Numbers): number {
  return sum(values) / values.length;
}

/** With n - 1, as in DetectGPT's estimate. */
function deviation(values: Numbers): number {
  const centre = mean(values);
  return Math.sqrt(sum(Array.from(values, (value) => (value - centre) ** 2)) / Math.max(1, values.length - 1));
}

/** Solaiman et al. (2019). */
export function logLikelihood({ logProbability }: TokenStatistics): number {
  return mean(logProbability);
}

/** Mitchell et al. (2023). The likeliest token has rank 1. */
export function logRank({ likelier }: TokenStatistics): number {
  return mean(likelier.map(Math.log1p));
}

/** Gehrmann, Strobelt and Rush (2019). */
export function entropy({ negativeEntropy }: TokenStatistics): number {
  return -mean(negativeEntropy);
}

/** GLTR: the shares of tokens in the top 10, the rest of the top 100, the rest of the top 1,000, and beyond. */
export function rankBuckets({ likelier }: TokenStatistics): number[] {
  return GLTR_BOUNDS.slice(1).map((bound, index) =>
    mean(likelier.map((count) => Number(count >= GLTR_BOUNDS[index] && count < bound))),
  );
}

/** Fast-DetectGPT (Bao et al., 2024), in its analytic form: (log p(x) - μ) / σ, with μ and σ² summed over the tokens. */
export function conditionalCurvature({ logProbability, expected, expectedSquare }: TokenStatistics): number {
  const variance = sum(expectedSquare.map((square, token) => square - expected[token] ** 2));
  return (sum(logProbability) - sum(expected)) / Math.sqrt(Math.max(variance, 1e-12));
}

/** Binoculars (Hans et al., 2024): log-perplexity over cross log-perplexity. It is lower for machines. */
export function binoculars({ logProbability, expected }: TokenStatistics): number {
  return sum(logProbability) / sum(expected);
}

/** DetectGPT (Mitchell et al., 2023): how far a text's log-likelihood stands above its perturbations', in their deviations. */
export function perturbationDiscrepancy(original: number, perturbed: readonly number[]): number {
  return (original - mean(perturbed)) / (deviation(perturbed) || 1);
}

/** What the trained head reads: the statistics above, and how evenly surprise is spread through the text. */
export function headFeatures(statistics: TokenStatistics): number[] {
  const { logProbability, likelier, negativeEntropy } = statistics;
  const excess = logProbability.map((value, token) => value - negativeEntropy[token]);
  const steps = logProbability.subarray(1).map((value, token) => Math.abs(value - logProbability[token]));
  const shareOf = (holds: (token: number) => boolean): number => mean(likelier.map((_, token) => Number(holds(token))));
  return [
    logLikelihood(statistics),
    logRank(statistics),
    entropy(statistics),
    ...rankBuckets(statistics),
    conditionalCurvature(statistics) / Math.sqrt(likelier.length),
    ...[logProbability, negativeEntropy, excess].map(deviation),
    mean(steps),
    shareOf((token) => likelier[token] === 0),
    shareOf((token) => excess[token] < -5),
    shareOf((token) => negativeEntropy[token] > -1),
    shareOf((token) => negativeEntropy[token] > -2 && likelier[token] > 2),
  ];
}
