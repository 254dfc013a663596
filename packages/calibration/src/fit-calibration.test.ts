import { Random, range } from "@kampff/core";
import { expect, test } from "vitest";
import { upperBound } from "./binomial.ts";
import { conformalCalibration, fitCalibration, judgeAt, lowestRate, trialsNeeded } from "./index.ts";
import { thresholdsAt } from "./thresholds.ts";

const draw = (random: Random, count: number, label: 0 | 1, mean: number, source = "a", words = 300) =>
  range(count).map(() => ({ label, source, words, logit: mean + random.normal() }));

const machineAbove = (texts, rate: number) => thresholdsAt(fitCalibration(texts, rate), rate)(300);

test("rates are Clopper-Pearson bounds", () => {
  // scipy.stats.beta.ppf(0.95, k + 1, n - k)
  expect([upperBound(0, 299), upperBound(4, 1000), upperBound(900, 7000)]).toEqual(
    [0.00996915, 0.00912995, 0.13533811].map((one) => expect.closeTo(one, 6)),
  );
  expect(trialsNeeded(0.01)).toBe(299);
});

test("the true false-positive rate is within the one asked for in about 95% of samples", () => {
  const random = new Random(1);
  const thresholds = range(200).map(() => machineAbove([...draw(random, 300, 0, 0), ...draw(random, 10, 1, 1)], 0.05));
  const tooLow = thresholds.filter((threshold) => threshold < 1.645).length;
  expect(tooLow).toBeGreaterThan(0);
  expect(tooLow).toBeLessThan(16);
});

test("scores are probabilities at equal priors, whatever the class sizes", () => {
  const random = new Random(2);
  const { slope, intercept } = fitCalibration([...draw(random, 9000, 0, 0), ...draw(random, 1500, 1, 2)], 0.01);
  expect([slope, intercept]).toEqual([expect.closeTo(2, 0.6), expect.closeTo(-2, 0.6)]);
});

test("a large easy source does not drown a small hard one", () => {
  const random = new Random(3);
  const texts = [...draw(random, 20_000, 0, -5), ...draw(random, 400, 0, 0, "hard"), ...draw(random, 100, 1, 3)];
  expect(machineAbove(texts, 0.01)).toBeGreaterThan(2);
});

test("verdicts fall in three bands, and too few human texts mean that nobody is accused", () => {
  const random = new Random(4);
  const verdicts = (humans: number) => {
    const calibration = fitCalibration([...draw(random, humans, 0, 0), ...draw(random, 500, 1, 2)], 0.01);
    return [-1, 1.5, 9].map((logit) => judgeAt(calibration)(logit, 300).verdict);
  };
  expect(verdicts(2000)).toEqual(["human", "uncertain", "machine"]);
  expect(verdicts(100)).toEqual(["human", "uncertain", "uncertain"]);
});

test("however far apart the classes lie, a verdict is never against the odds", () => {
  const random = new Random(5);
  const calibration = fitCalibration([...draw(random, 500, 0, -10), ...draw(random, 500, 1, 10)], 0.01);
  expect([-5, 5].map((logit) => judgeAt(calibration)(logit, 300).verdict)).toEqual(["human", "machine"]);
});

test("each length has its own threshold while every band can show the rate, and then all share one", () => {
  const random = new Random(6);
  const humans = [50, 150, 300].flatMap((words, band) => draw(random, 600, 0, -band, "a", words));
  const calibration = fitCalibration([...humans, ...draw(random, 500, 1, 0.5)], 0.01);
  const byLength = (rate: number) => [99, 100, 5000].map(thresholdsAt(calibration, rate));
  const [short, middle, long] = byLength(0.01);
  expect([short - middle, middle - long].map((gap) => gap > 0.3)).toEqual([true, true]);
  expect(byLength(0.05)[0]).toBeLessThan(short);
  expect(new Set(byLength(0.003)).size).toBe(1);
  expect(lowestRate(calibration)).toBeCloseTo(3 / 1800, 4);
  expect(() => judgeAt(calibration, 0.001)).toThrow(
    "from 1800 human texts, cannot show a false-positive rate of 0.001",
  );
});

test("a conformal threshold flags a further text at the rate asked for, and needs 1 / rate - 1 texts", () => {
  const random = new Random(7);
  const base = fitCalibration([...draw(random, 50, 0, -3), ...draw(random, 50, 1, 0)], 0.01);
  const flagged = range(4000).filter(() => {
    const judge = judgeAt(conformalCalibration(base, draw(random, 19, 0, 0), 0.1));
    return judge(random.normal(), 300).verdict === "machine";
  });
  expect(flagged.length / 4000).toBeCloseTo(0.1, 1.6);
  expect(conformalCalibration(base, draw(random, 99, 0, 0), 0.01).guarantee).toBe("conformal");
  expect(() => conformalCalibration(base, draw(random, 98, 0, 0), 0.01)).toThrow("at least 99 different human texts");
});
