import { expect, test } from "vitest";
import { sentenceOdds } from "./sentence-odds.ts";

test("a certain sentence gives its neighbour odds of nine to one, and the next one less", () => {
  const odds = sentenceOdds([0, 0, 50].map((alone) => ({ alone, characters: 200, inContext: 0 })));
  expect(odds).toEqual([Math.log(0.82 / 0.18), Math.log(9), 50].map((value) => expect.closeTo(value / 2, 6)));
});
