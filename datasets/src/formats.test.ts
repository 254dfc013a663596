import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { collect, range } from "@kampff/core";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { jsonLines, scratch } from "../../test/support/scratch.ts";
import { readLabelled, readTexts } from "./index.ts";

const read = (name: string, content: string | Uint8Array, options = {}) =>
  collect(readLabelled([join(scratch({ [name]: content }), name)], options));
const brief = (texts) => texts.map(({ text, label }) => [text, label]);

const ROWS = [
  { text: 'One, "two";\nthré', label: 0 },
  { text: "four", label: 1 },
];
const CSV = 'text,label\n"One, ""two"";\nthré",0\nfour,1\n';
const parquet = Buffer.from(
  parquetWriteBuffer({
    columnData: [
      { name: "Text", data: ROWS.map(({ text }) => text) },
      { name: "label", data: [0n, 1n] },
    ],
    rowGroupSize: 1,
  }),
);

test.each([
  ["a.csv", CSV],
  ["a.csv.gz", gzipSync(CSV)],
  ["a.tsv", CSV.replace(/,(label|0|1)/g, "\t$1")],
  [
    "excel.csv",
    `\ufeffsep=;\r\nMy "best" data;;\r\n;;\r\n Text ;LABEL;\r\n"One, ""two"";\nthré";Human;\r\n;;\r\nfour;AI;\r\n\r\n`,
  ],
  ["joined.csv", CSV.replace("four", "text,label\nfour").replace(",0", ",0.0").trimEnd()],
  ["other-names.csv", CSV.replace("text,label", "essay,is_human").replace(",0", ",TRUE").replace(",1", ",false")],
  ["a.json", JSON.stringify(ROWS, null, 2)],
  ["lines.json", jsonLines(ROWS)],
  ["a.json.gz", gzipSync(`\ufeff${JSON.stringify(ROWS)}`)],
  ["a.parquet", parquet],
  ["a.parquet.gz", gzipSync(parquet)],
])("%s reads as the same two texts", async (name, content) => {
  expect(brief(await read(name, content))).toEqual(brief(ROWS));
});

test.each([
  ["a.csv", `${CSV}five, six,1\n`, "a.csv:5: 3 cells where the header has 2"],
  ["a.csv", `${CSV}"never closed,1\nmore,0\n`, "a.csv:5: a quotation mark is out of place"],
  ["a.csv", `${CSV}five,\n`, 'a.csv:5: "label" is empty'],
  ["a.csv", "prose,who\nx,0\n", "--text-column"],
  ["a.csv", "essay,body,label\nx,y,0\n", 'the text could be in "body" or "essay"'],
  ["a.csv", "text,label,Label\nx,0,1\n", 'two columns are called "label"'],
  ["a.csv", Buffer.from(CSV, "latin1"), "not UTF-8"],
  ["a.json", JSON.stringify(ROWS).slice(0, -4), "not valid JSON, at item 2"],
  ["a.parquet", "not Parquet at all", "cannot be read as Parquet"],
])("a faulty %s is refused with its cause (%#)", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test("rows before and after a faulty one are kept, across many chunks", async () => {
  const rows = range(9000).map((id) => (id === 8000 ? "a,b,c" : `${id},"é, ${id}"`));
  const items = await collect(readTexts([join(scratch({ "a.csv": `id,text\n${rows.join("\n")}` }), "a.csv")]));
  expect([items.length, items[8000].line, items.at(-1)]).toEqual([9000, 8002, { id: "8999", text: "é, 8999" }]);
});

test("flags name other columns and turn labels round", async () => {
  const options = { textColumn: "Prose", labelColumn: "who", groupColumn: "author", humanLabel: "1" };
  expect(await read("a.csv", "prose,who,author\nx,1,p\ny,0,q\n", options)).toMatchObject([
    { text: "x", label: 0, group: "p" },
    { label: 1, group: "q" },
  ]);
});

test("folders called human and machine give the labels", async () => {
  const folder = scratch({ "README.md": "About", "human/a.txt": "mine", "Machine/gpt/b.md": "its" });
  expect(brief(await collect(readLabelled([folder])))).toEqual([
    ["mine", 0],
    ["its", 1],
  ]);
});

test("PAN 2024 is labelled by file and grouped by story, and PAN 2025 by its fields", async () => {
  const folder = scratch({
    "human.jsonl": jsonLines([{ id: "articles/floods/art-1", text: "a" }]),
    "machines/gpt-4.jsonl": jsonLines([{ id: "gpt-4/floods/art-1", text: "b" }]),
  });
  expect(await collect(readLabelled([folder]))).toMatchObject([
    { label: 0, group: "floods/art-1" },
    { label: 1, group: "floods/art-1", generator: "gpt-4" },
  ]);
  expect(
    await read("a.jsonl", jsonLines([{ id: "x", text: "a", model: "o3", label: 1, genre: "news" }])),
  ).toMatchObject([{ label: 1, generator: "o3", domain: "news" }]);
});
