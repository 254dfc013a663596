import { groupBy, type Label, sum } from "@kampff/core";

/** Smaller sources count in proportion, or a handful of texts would set the threshold. */
const FULL_SOURCE_SIZE = 100;

export interface ScoredText {
  logit: number;
  words: number;
  source?: string;
}

export interface CalibrationText extends ScoredText {
  label: Label;
}

export interface Weighted {
  logit: number;
  weight: number;
}

/** One class's logits, rising, with weights that sum to 1 and give each source an equal share. */
export function weighBySource(texts: readonly ScoredText[]): Weighted[] {
  const weighted = [...groupBy(texts, ({ source }) => source).values()].flatMap((group) =>
    group.map(({ logit }) => ({ logit, weight: 1 / Math.max(group.length, FULL_SOURCE_SIZE) })),
  );
  const total = sum(weighted.map(({ weight }) => weight));
  return weighted.map(({ logit, weight }) => ({ logit, weight: weight / total })).sort((a, b) => a.logit - b.logit);
}

/** The first logit that has at most `share` of the weight before it and more than that with it. */
export function logitPast(ordered: readonly Weighted[], share: number): number {
  let passed = 0;
  for (const { logit, weight } of ordered) {
    passed += weight;
    if (passed > share + 1e-12) return logit;
  }
  return ordered[ordered.length - 1].logit;
}
