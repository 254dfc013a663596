import { firstIndex } from "@kampff/core";

const CONFIDENCE = 0.95;

/** P(X ≤ failures) for X ~ Binomial(trials, rate). */
function atMost(failures: number, trials: number, rate: number): number {
  let logProbability = trials * Math.log1p(-rate);
  let cumulative = 0;
  for (let count = 0; count <= failures; count++) {
    cumulative += Math.exp(logProbability);
    logProbability += Math.log(((trials - count) * rate) / ((count + 1) * (1 - rate)));
  }
  return cumulative;
}

/** The one-sided 95% Clopper-Pearson bound on a rate, rounded up to seven decimals. */
export function upperBound(failures: number, trials: number): number {
  return firstIndex(1e7, (step) => step > 0 && atMost(failures, trials, step / 1e7) <= 1 - CONFIDENCE) / 1e7;
}

/** The fewest trials that can show a rate. */
export function trialsNeeded(rate: number): number {
  return Math.ceil(Math.log(1 - CONFIDENCE) / Math.log1p(-rate));
}
