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

  /** Visits each distinct score. Returns false, having visited none, if a class is missing. */
  #sweep(counts: Uint32Array | undefined, visit: (falseRate: number, trueRate: number) => void): boolean {
    const [order, labels, scores] = [this.#order, this.#labels, this.#scores];
    const [totals, flagged] = [new Float64Array(2), new Float64Array(2)];
    for (let place = 0; place < order.length; place++) totals[labels[place]] += counts ? counts[order[place]] : 1;
    if (totals.includes(0)) return false;
    for (let place = 0; place < order.length; place++) {
      flagged[labels[place]] += counts ? counts[order[place]] : 1;
      if (place + 1 === order.length || scores[place] !== scores[place + 1])
        visit(flagged[0] / totals[0], flagged[1] / totals[1]);
    }
    return true;
  }

  /**
   * The area under the curve, and for each false-positive rate what the loosest threshold within it catches, without
   * interpolating. All NaN if a class is missing.
   */
  summary(falsePositiveRates: readonly number[], counts?: Uint32Array): { area: number; caught: number[] } {
    const caught = falsePositiveRates.map(() => 0);
    const last = new Float64Array(3); // false rate, true rate, area
    const hasBoth = this.#sweep(counts, (falseRate, trueRate) => {
      last[2] += ((falseRate - last[0]) * (trueRate + last[1])) / 2;
      last[0] = falseRate;
      last[1] = trueRate;
      for (let index = 0; index < caught.length; index++)
        if (falseRate <= falsePositiveRates[index]) caught[index] = trueRate;
    });
    return hasBoth ? { area: last[2], caught } : { area: Number.NaN, caught: caught.fill(Number.NaN) };
  }
}

/** The share of (machine, human) pairs in which the machine text scores higher; a tie counts a half. */
export function auroc(labels: readonly Label[], scores: readonly number[]): number {
  return new Ranking(labels, scores).summary([]).area;
}
