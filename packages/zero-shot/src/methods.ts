import {
  binoculars,
  conditionalCurvature,
  entropy,
  headFeatures,
  logLikelihood,
  logRank,
  rankBuckets,
} from "./formulas.ts";
import type { Degree } from "./head.ts";
import type { TokenStatistics } from "./token-statistics.ts";

/** One statistic that rises for machines, or several under a trained head. */
export type Method =
  { logit(statistics: TokenStatistics): number } | { features(statistics: TokenStatistics): number[]; degree: Degree };

/** The methods that need one pass of each model, by the name that `--model` and `kind` take. */
export const ONE_PASS_METHODS: Record<string, Method> = {
  "zero-shot": { features: headFeatures, degree: 2 },
  "log-likelihood": { logit: logLikelihood },
  "log-rank": { logit: (statistics) => -logRank(statistics) },
  entropy: { logit: (statistics) => -entropy(statistics) },
  gltr: { features: rankBuckets, degree: 1 },
  "fast-detect-gpt": { logit: conditionalCurvature },
  binoculars: { logit: (statistics) => -binoculars(statistics) },
};
