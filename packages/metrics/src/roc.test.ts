import { range, sum } from "@kampff/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { auroc, bootstrap, isCorrect, Ranking } from "./index.ts";

test("AUROC is the share of pairs in the right order, ties counting a half", () => {
  const scores = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 1 });
  fc.assert(
    fc.property(scores, scores, (humans, machines) => {
      const wins = sum(machines.flatMap((machine) => humans.map((human) => (Math.sign(machine - human) + 1) / 2)));
      const labels = [...humans.map(() => 0), ...machines.map(() => 1)];
      expect(auroc(labels, [...humans, ...machines])).toBeCloseTo(wins / humans.length / machines.length, 12);
    }),
    { seed: 1 },
  );
});

test("a tie with a human text is not caught for free", () => {
  const [labels, scores] = [
    [0, 0, 0, 0, 1, 1, 1, 1],
    [1, 2, 5, 7, 5, 6, 7, 8],
  ];
  expect(new Ranking(labels, scores).summary([0, 0.25, 0.49, 0.5]).caught).toEqual([0.25, 0.75, 0.75, 1]);
});

test("an abstention is never accurate", () => {
  expect([isCorrect(0, 0.5), isCorrect(1, 0.5), isCorrect(0, 0.1), isCorrect(1, 0.9)]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("intervals have the textbook width, and widen when texts come in groups", () => {
  const values = range(400).map((index) => (index < 200 ? 0 : 1));
  const width = (groupSize: number) => {
    const groups = values.map((_, index) => String(Math.floor(index / groupSize)));
    const { mean } = bootstrap(groups, (counts) => ({
      mean: sum(values.map((value, index) => value * counts[index])) / sum(counts),
    }));
    return mean.high - mean.low;
  };
  expect(width(1) / (2 * 1.96 * Math.sqrt(0.25 / 400))).toBeCloseTo(1, 0.5);
  expect(width(10)).toBeGreaterThan(2.5 * width(1));
});
