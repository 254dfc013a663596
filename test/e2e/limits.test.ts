import { gzipSync } from "node:zlib";
import { range } from "@kampff/core";
import { expect, test } from "vitest";
import { kampffWithPeak, parseLines } from "../support/cli.ts";
import { ESSAY } from "../support/data.ts";
import { jsonLines, scratch } from "../support/scratch.ts";
import { awkwardTexts, syntheticBook, syntheticTexts } from "../support/synthetic.ts";

const MAX_MEGABYTES = 1500;

/** Gzip members can follow one another, so a gigabyte takes no time to make. */
function expanding(opening: string) {
  const member = gzipSync(Buffer.alloc(2 ** 24, "a"));
  return Buffer.concat([gzipSync(opening), ...range(65).map(() => member)]);
}

test("what is past a limit is refused in little memory, and the rest is scored", async () => {
  const deep = "[".repeat(2e7);
  const faults = {
    "vast.txt.gz": [expanding(""), "over the limit of 32 MB"],
    "vast.jsonl.gz": [expanding('{"text":"'), "over the limit of 32 MB"],
    "vast.csv.gz": [expanding("text\n"), "over the limit of 32 MB"],
    "vast.parquet.gz": [expanding("PAR1"), "expands to over 1 GB"],
    "deep.jsonl": [`{"text":${deep}`, "nested over 1000 deep"],
    "deep.json": [deep, "nested over 1000 deep"],
    "deep-object.json": [`{\n"text":${deep}`, "nested over 1000 deep"],
    "deep.html": ["<div>".repeat(1e6), "nested"],
  };
  const cwd = scratch({
    ...Object.fromEntries(Object.entries(faults).map(([name, [bytes]]) => [name, bytes])),
    "good.json": JSON.stringify([{ id: "good", note: `\\"${deep.slice(0, 1e5)}`, text: ESSAY }]),
    "long.txt": "word ".repeat(1e6 + 1),
  });
  const files = [...Object.keys(faults), "good.json", "long.txt"];
  const { stdout, stderr, megabytes } = await kampffWithPeak(["detect", "--json", "--model", "tfidf-pca", ...files], {
    cwd,
  });
  expect(stderr.match(/^kampff: .*/gm)).toEqual(
    Object.entries(faults).map(([name, [, cause]]) => expect.stringMatching(`^kampff: ${name}.*${cause}`)),
  );
  expect(parseLines(stdout)).toMatchObject([
    { id: "good", score: expect.any(Number) },
    { reason: expect.stringContaining("too long") },
  ]);
  expect(megabytes).toBeLessThan(600);
});

test("a book, and texts with no spaces, no sentence ends or thousands of names, stay under 1.5 GB", async () => {
  const texts = Object.entries({ book: syntheticBook(100_000), ...awkwardTexts(4000) });
  const cwd = scratch({ "texts.jsonl": jsonLines(texts.map(([id, text]) => ({ id, text }))) });
  const { stdout, megabytes } = await kampffWithPeak(["detect", "--json", "--threads", "2", "texts.jsonl"], { cwd });
  expect(parseLines(stdout).map(({ id, score }) => [id, score !== null])).toEqual(texts.map(([id]) => [id, true]));
  expect(megabytes).toBeLessThan(MAX_MEGABYTES);
});

test("100,000 texts are scored in order, without being held", async () => {
  const own = syntheticTexts(100);
  const cwd = scratch({ "many.jsonl": jsonLines(range(100_000).map((id) => ({ id, text: own[id % 100].text }))) });
  const command = ["detect", "--json", "--threads", "2", "--model", "tfidf-pca", "many.jsonl"];
  const { stdout, megabytes } = await kampffWithPeak(command, { cwd });
  const results = parseLines(stdout);
  expect(results.filter(({ id, score }, index) => id === index && score === results[index % 100].score)).toHaveLength(
    100_000,
  );
  expect(megabytes).toBeLessThan(MAX_MEGABYTES / 2);
});
