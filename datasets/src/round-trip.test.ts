import { collect, range } from "@kampff/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nestingWatch } from "./formats/nesting.ts";
import { readTextsIn } from "./index.ts";

const text = fc
  .array(fc.constantFrom(...'ab ,;|\t"\\[]{}é😀', "\n", "\r\n", "text"), { maxLength: 12 })
  .map((parts) => `x${parts.join("")}x`);
const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

async function* inChunks(contents: string, size: number) {
  const bytes = Buffer.from(contents);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

test.each([
  ["a.jsonl", (rows, _, end) => rows.map((row) => JSON.stringify(row)).join(end)],
  ["a.json", (rows) => JSON.stringify(rows, null, 1)],
  [
    "a.csv",
    (rows, separator, end) =>
      [`id${separator}text`, ...rows.map(({ id, text }) => id + separator + quoted(text))].join(end),
  ],
])("any texts come back from %s, wherever its chunks are cut", async (name, write) => {
  const saving = fc.record({
    texts: fc.array(text, { minLength: 1 }),
    separator: fc.constantFrom(...",;\t|"),
    end: fc.constantFrom("\n", "\r\n", "\n\n"),
    mark: fc.constantFrom("", "\ufeff"),
    size: fc.integer({ min: 1, max: 40 }),
  });
  await fc.assert(
    fc.asyncProperty(saving, async ({ texts, separator, end, mark, size }) => {
      const rows = texts.map((text, index) => ({ id: `r${index}`, text }));
      expect(await collect(readTextsIn(name, inChunks(mark + write(rows, separator, end), size)))).toEqual(rows);
    }),
    { seed: 1 },
  );
});

test("nesting is counted outside strings only, wherever the JSON is cut", () => {
  fc.assert(
    fc.property(
      fc.array(text),
      fc.integer({ min: 997, max: 1002 }),
      fc.integer({ min: 1, max: 50 }),
      (texts, depth, size) => {
        const json = `${JSON.stringify(texts)}${"[".repeat(depth)}`;
        const isPast = nestingWatch();
        const answers = range(Math.ceil(json.length / size)).map((piece) =>
          isPast(json.slice(piece * size, (piece + 1) * size)),
        );
        expect(answers.at(-1)).toBe(depth > 1000);
      },
    ),
    { seed: 1 },
  );
});
