import { expect, test } from "vitest";
import { shapleyValues } from "./shapley.ts";

test("a linear part goes to its own input, and a joint part is shared equally", () => {
  const values = shapleyValues(([a, b, c]) => 5 + 2 * a + b * c, [3, 2, 4], [1, 0, 0]);
  expect(values).toEqual([4, 4, 4].map((one) => expect.closeTo(one, 9)));
  expect(shapleyValues(([a]) => 3 * a, [2], [1])).toEqual([3]);
});
