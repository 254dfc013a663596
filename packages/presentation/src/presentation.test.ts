import { expect, test } from "vitest";
import { csvRow, inPlainWords, piecesOf } from "./index.ts";

const result = { verdict: "machine", score: 0.99, words: 30, members: { a: -1.5 } };

test.each([
  ["=1+1", `"'=1+1"`],
  ["  @SUM(A1)", `"'  @SUM(A1)"`],
  ["x;=cmd", `"x;'=cmd"`],
  ['say "hi", ok', `"say ""hi"", ok"`],
])("the id %j stays text in a spreadsheet, and numbers stay numbers", (id, cell) => {
  expect(csvRow(id, result, ["a", "absent"])).toBe(`${cell},machine,0.99,30,-1.5,,`);
});

test("pieces hold the whole text, each sentence with its shade", () => {
  const pieces = piecesOf(" One. Two.\n", [
    { start: 1, end: 5, score: 0.1 },
    { start: 6, end: 10, score: 0.7 },
  ]);
  expect(pieces.map(({ text, sentence }) => [text, sentence?.shade])).toEqual([
    [" ", undefined],
    ["One.", "human"],
    [" ", undefined],
    ["Two.", "leans-machine"],
    ["\n", undefined],
  ]);
});

test("a verdict is put with its rate", () => {
  expect(inPlainWords(result, 0.005).detail).toContain("at most 0.5% of human texts");
  expect(inPlainWords({ ...result, verdict: "uncertain" }, null).detail).toContain("never flags");
});
