import {
  binoculars,
  conditionalCurvature,
  entropy,
  headFeatures,
  logLikelihood,
  logRank,
  rankBuckets,
} from "./formulas.ts";
import type { TokenStatistics } from "./token-statistics.ts";

/** A number that rises for machines is used as it is. A list goes through a trained linear head. */
export type Method = (statistics: TokenStatistics) => number | number[];

/** The methods that need one pass of each model, by the name that `--model` and `kind` take. */
export const ONE_PASS_METHODS: Record<string, Method> = {
  "zero-shot": headFeatures,
  "log-likelihood": logLikelihood,
  "log-rank": (statistics) => -logRank(statistics),
  entropy: (statistics) => -entropy(statistics),
  gltr: rankBuckets,
  "fast-detect-gpt": conditionalCurvature,
  binoculars: (statistics) => -binoculars(statistics),
};

export const TRAINED_METHODS = ["zero-shot", "gltr"];
