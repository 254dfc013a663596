import { groupBy, type Label, range, sum } from "@kampff/core";

/** The area under the precision-recall curve, as scikit-learn's average precision, with machine as the positive class. */
export function averagePrecision(labels: readonly Label[], scores: readonly number[]): number | null {
  if (new Set(labels).size < 2) return null;
  let [flagged, caught, area] = [0, 0, 0];
  for (const [, tied] of [...groupBy(range(labels.length), (text) => scores[text])].sort(([a], [b]) => b - a)) {
    const found = sum(tied.map((text) => labels[text]));
    flagged += tied.length;
    caught += found;
    area += (found * caught) / flagged;
  }
  return area / caught;
}
