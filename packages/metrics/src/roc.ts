import type { Label } from "@kampff/core";

/** Scores in falling order. Sorting once lets a bootstrap measure many resamples. `counts` says how often each text is drawn. */
export class Ranking {
  readonly #order: Uint32Array;
  readonly #labels: Uint8Array;
  readonly #scores: Float64Array;

  constructor(labels: readonly Label[], scores: readonly number[]) {
    if (labels.length !== scores.length) throw new RangeError(`${labels.length} labels for ${scores.length} scores`);
    if (scores.some(Number.isNaN)) throw new RangeError("a score is NaN");
    this.#order = Uint32Array.from(scores.keys()).sort((a, b) => scores[b] - scores[a]);
    this.#labels = Uint8Array.from(this.#order, (index) => labels[index]);
    this.#scores = Float64Array.from(this.#order, (index) => scores[index]);
  }

  /**
   * The area under the curve, and for each false-positive rate what the loosest threshold within it catches, without
   * interpolating. All NaN if a class is missing.
   */
  summary(falsePositiveRates: readonly number[], counts?: Uint32Array): { area: number; caught: number[] } {
    const [order, labels, scores] = [this.#order, this.#labels, this.#scores];
    const [totals, flagged] = [new Float64Array(2), new Float64Array(2)];
    for (let place = 0; place < order.length; place++) totals[labels[place]] += counts ? counts[order[place]] : 1;
    if (totals.includes(0)) return { area: Number.NaN, caught: falsePositiveRates.map(() => Number.NaN) };

    const caught = falsePositiveRates.map(() => 0);
    let [area, lastFalseRate, lastTrueRate] = [0, 0, 0];
    for (let place = 0; place < order.length; place++) {
      flagged[labels[place]] += counts ? counts[order[place]] : 1;
      // The curve has one point for each distinct score.
      if (place + 1 < order.length && scores[place] === scores[place + 1]) continue;
      const falseRate = flagged[0] / totals[0];
      const trueRate = flagged[1] / totals[1];
      area += ((falseRate - lastFalseRate) * (trueRate + lastTrueRate)) / 2;
      lastFalseRate = falseRate;
      lastTrueRate = trueRate;
      for (let index = 0; index < caught.length; index++)
        if (falseRate <= falsePositiveRates[index]) caught[index] = trueRate;
    }
    return { area, caught };
  }
}

/** The share of (machine, human) pairs in which the machine text scores higher; a tie counts a half. */
export function auroc(labels: readonly Label[], scores: readonly number[]): number {
  return new Ranking(labels, scores).summary([]).area;
}
