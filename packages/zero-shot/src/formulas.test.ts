import { Random, range } from "@kampff/core";
import { compile, constant, mapValues } from "@kampff/nn";
import { expect, test } from "vitest";
import * as formulas from "./formulas.ts";
import { chooseMasks, replaceSpans } from "./perturb.ts";
import { tokenStatistics } from "./token-statistics.ts";

const { log, log2, sqrt, LN2 } = Math;

async function statisticsOf(p: number[][], targets: number[], q?: number[][]) {
  // The offset shows that logits need not be normalised.
  const logits = (rows) =>
    constant({ shape: [rows.length, rows[0].length], data: Float32Array.from(rows.flat(), (one) => log(one) + 7) });
  const ids = constant({ shape: [targets.length, 1], data: Int32Array.from(targets) });
  const program = await compile(tokenStatistics(logits(p), ids, q && logits(q)));
  return mapValues(await program.run({}), ({ data }) => data);
}

// Two tokens: the first had a chance of 1/2 and rank 1, the second 1/8 and rank 3.
const P = [
  [1 / 2, 1 / 4, 1 / 8, 1 / 8],
  [1 / 4, 1 / 2, 1 / 8, 1 / 8],
];
const UNIFORM = P.map((row) => row.map(() => 1 / 4));

test("one model's statistics equal their formulas on a worked case", async () => {
  const statistics = await statisticsOf(P, [0, 3]);
  expect(formulas.logLikelihood(statistics)).toBeCloseTo((log(1 / 2) + log(1 / 8)) / 2, 5);
  expect(formulas.logRank(statistics)).toBeCloseTo((log(1) + log(3)) / 2, 5);
  expect(formulas.entropy(statistics)).toBeCloseTo(1.75 * LN2, 5);
  // In bits, each token's log-probability has mean -1.75 and mean square 3.75.
  expect(formulas.conditionalCurvature(statistics)).toBeCloseTo((-1 - 3 + 2 * 1.75) / sqrt(2 * (3.75 - 1.75 ** 2)), 4);
});

test("with a second model, expectations are taken under it", async () => {
  const statistics = await statisticsOf(P, [0, 3], UNIFORM);
  // Now the mean is -2.25 bits and the mean square 5.75.
  expect(formulas.binoculars(statistics)).toBeCloseTo(-log2(1 / 16) / 2 / 2.25, 5);
  expect(formulas.conditionalCurvature(statistics)).toBeCloseTo((-4 + 2 * 2.25) / sqrt(2 * (5.75 - 2.25 ** 2)), 4);
  expect(formulas.entropy(statistics)).toBeCloseTo(1.75 * LN2, 5);
});

test("GLTR's buckets end at ranks 10, 100 and 1,000", async () => {
  const ranks = [1, 10, 11, 100, 101, 1000, 1001, 5];
  const zipf = range(1200).map((token) => 1 / (token + 1));
  const statistics = await statisticsOf(
    ranks.map(() => zipf),
    ranks.map((rank) => rank - 1),
  );
  expect(formulas.rankBuckets(statistics)).toEqual([3 / 8, 2 / 8, 2 / 8, 1 / 8]);
});

test("DetectGPT's discrepancy is in deviations of the perturbations", () => {
  expect(formulas.perturbationDiscrepancy(-2, [-3, -5, -7])).toBeCloseTo(1.5, 9);
});

test("masks take their share of the words without touching, and an unfilled one keeps its words", () => {
  const starts = chooseMasks(200, { span: 2, share: 0.3 }, new Random(1));
  expect(starts).toHaveLength(15);
  expect(starts.slice(1).every((start, index) => start - starts[index] > 2)).toBe(true);
  expect(replaceSpans([..."abcdefgh"], [0, 3, 6], 2, (mask) => ["x y z", undefined, "w"][mask])).toBe(
    "x y z c d e f w",
  );
});
