import { expect, test } from "vitest";
import { averagePrecision, calibrationError } from "./index.ts";

test("calibration error weighs the classes equally", () => {
  // The upper bin holds the one machine text and one of four human texts: 4/5 machine, and 5/8 of the weight.
  expect(calibrationError([1, 0, 0, 0, 0], [0.95, 0.95, 0.05, 0.05, 0.05])).toBeCloseTo(
    (5 / 8) * 0.15 + (3 / 8) * 0.05,
    9,
  );
  expect(calibrationError([1, 1], [0.2, 0.9])).toBeNull();
});

test("average precision is scikit-learn's, ties included", () => {
  expect(averagePrecision([0, 1, 1, 0, 1, 0, 1], [0.1, 0.4, 0.35, 0.8, 0.8, 0.4, 0.9])).toBeCloseTo(
    0.7333333333333333,
    9,
  );
});
