import { groupBy, type Label, range, sum } from "@kampff/core";

const BINS = 10;

export interface ReliabilityBin {
  /** Its part of all the texts. */
  weight: number;
  score: number;
  /** The share that is machine. */
  share: number;
}

export function binOf(score: number, bins: number): number {
  return Math.max(0, Math.min(bins - 1, Math.floor(score * bins)));
}

/** Texts in ten bins of score, rising. The classes are weighted equally, since a score is a probability at equal priors. */
export function reliability(labels: readonly Label[], scores: readonly number[]): ReliabilityBin[] {
  const sizes = [0, 1].map((label) => labels.filter((one) => one === label).length);
  return [...groupBy(range(labels.length), (text) => binOf(scores[text], BINS))]
    .sort(([a], [b]) => a - b)
    .map(([, texts]) => {
      const total = (value: (text: number) => number): number =>
        sum(texts.map((text) => value(text) / (2 * sizes[labels[text]])));
      const weight = total(() => 1);
      return { weight, score: total((text) => scores[text]) / weight, share: total((text) => labels[text]) / weight };
    });
}

/** Expected calibration error (Naeini, Cooper and Hauskrecht, 2015). Null without both classes. */
export function calibrationError(labels: readonly Label[], scores: readonly number[]): number | null {
  if (new Set(labels).size < 2) return null;
  return sum(reliability(labels, scores).map(({ weight, score, share }) => weight * Math.abs(score - share)));
}
