import { range } from "@kampff/core";

/**
 * Each input's Shapley value: its mean effect over all orders of moving the inputs from `neutral` to `actual`.
 * They sum to f(actual) - f(neutral).
 */
export function shapleyValues(
  f: (inputs: number[]) => number,
  actual: readonly number[],
  neutral: readonly number[],
): number[] {
  const players = range(actual.length);
  const values = range(2 ** actual.length).map((set) =>
    f(players.map((one) => ((set >> one) & 1 ? actual : neutral)[one])),
  );
  // s!·(n - s - 1)! / n! for a set of s others.
  const weights = [1 / actual.length];
  for (const size of players.slice(1)) weights.push((weights[size - 1] * size) / (actual.length - size));
  return players.map((player) =>
    values.reduce((total, without, set) => {
      if ((set >> player) & 1) return total;
      return (
        total + weights[players.filter((one) => (set >> one) & 1).length] * (values[set | (1 << player)] - without)
      );
    }, 0),
  );
}
