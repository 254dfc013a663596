import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { collect, range } from "@kampff/core";
import { expect, test } from "vitest";
import { jsonLines, scratch } from "../../test/support/scratch.ts";
import { readLabelled, readTexts } from "./index.ts";
import { MAX_RECORD_BYTES } from "./source.ts";

async function read(folder: string, ...names: string[]) {
  const items = await collect(readTexts(names.map((name) => join(folder, name))));
  return items.map((item) =>
    (item instanceof Error ? item.message : `${item.id}=${item.text}`).replace(`${folder}/`, ""),
  );
}

test("JSON Lines read the same however they were saved", async () => {
  const clean = '{"id":"a","text":"é"}\n{"id":2,"text":"b"}\n';
  const files = {
    "gzipped.jsonl.gz": gzipSync(clean),
    "windows.JSONL": `\ufeff${clean.replaceAll("\n", "\r\n")}`,
    "gaps.ndjson": `\n${clean.replace("\n", "\n \n").trimEnd()}`,
    "capitals.jsonl": clean.replaceAll("id", "ID").replaceAll("text", "Text"),
    unnamed: clean,
  };
  const folder = scratch(files);
  for (const name of Object.keys(files)) expect(await read(folder, name), name).toEqual(["a=é", "2=b"]);
});

test("each bad line is named with its cause, and the rest are read", async () => {
  const lines = [
    '{"text":"one"}',
    '{"text": secret}',
    "[1]",
    '{"id":"x"}',
    '{"text":5}',
    '{"text":"caf\xe9"}',
    '{"id":12345678901234567890,"text":""}',
    '{"id":"z","text":"last"}',
  ];
  expect(await read(scratch({ "a.jsonl": Buffer.from(lines.join("\n"), "latin1") }), "a.jsonl")).toEqual([
    "a.jsonl:1=one",
    "a.jsonl:2: not valid JSON; each line must hold one whole object",
    "a.jsonl:3: not a JSON object",
    'a.jsonl:4: no "text" field',
    'a.jsonl:5: "text" must be a string',
    "a.jsonl:6: not UTF-8 text, or holds NUL bytes; save it as UTF-8",
    'a.jsonl:7: "id" must be a string, or a number of at most 15 digits',
    "z=last",
  ]);
});

test("each bad file is named with its cause", async () => {
  const whole = gzipSync(jsonLines(range(3000).map((id) => ({ id, text: `${id ** 3}` }))));
  const folder = scratch({
    "wide.txt": Buffer.from("hi", "utf16le"),
    "a.docx": "PK",
    "cut.jsonl.gz": whole.subarray(0, -2000),
    "empty/.hidden.txt": "",
  });
  expect(await read(folder, "absent.txt", "wide.txt", "a.docx", "empty")).toEqual([
    "absent.txt: no such file or directory",
    "wide.txt: not UTF-8 text, or holds NUL bytes; save it as UTF-8",
    "a.docx: it is damaged, or is not a Word (.docx) file",
    "empty: the folder holds no text, HTML, Word, PDF, JSON, CSV or Parquet files",
  ]);
  const cut = await read(folder, "cut.jsonl.gz");
  expect([cut[0], cut.at(-1)]).toEqual(["0=0", expect.stringMatching(/^cut.jsonl.gz:\d+: unexpected end of file/)]);
});

test("a line past the size limit is refused, and the next is read", async () => {
  const folder = scratch({ "big.jsonl.gz": gzipSync(`${"x".repeat(MAX_RECORD_BYTES + 1)}\n{"id":1,"text":"next"}`) });
  expect(await read(folder, "big.jsonl.gz")).toEqual([
    "big.jsonl.gz:1: over the limit of 32 MB for one text",
    "1=next",
  ]);
});

test("folders are read in natural order, through links but not round loops", async () => {
  const folder = scratch({ "in/10.txt": "c", "in/2.TXT": "b", "in/1/a.md": "a", "in/photo.png": "" });
  symlinkSync(join(folder, "in"), join(folder, "in/loop"));
  expect(await read(folder, "in")).toEqual(["in/1/a.md=a", "in/2.TXT=b", "in/10.txt=c"]);
});

test("standard input is one text or JSON Lines, wherever its chunks are cut", async () => {
  const piped = (text: string) =>
    collect(readTexts(["-"], { standardInput: Readable.from([...Buffer.from(text)].map((byte) => Buffer.of(byte))) }));
  expect(await piped("{Aside} Café\ntwo")).toEqual([{ id: "stdin", text: "{Aside} Café\ntwo" }]);
  expect(await piped('\ufeff{ "id": 1, "text": "é" }')).toEqual([{ id: 1, text: "é" }]);
});

test("labels come from the record or from a truth file, and a doubtful one is an error", async () => {
  const folder = scratch({
    "good.jsonl": jsonLines([
      { id: "a", text: "x", label: "Human", group: 7 },
      { id: "b", text: "y", label: 1 },
    ]),
    "bad.jsonl": jsonLines([{ id: "a", text: "x", label: true }]),
    "truth.jsonl": jsonLines([{ id: "a", label: 1 }]),
  });
  const labelled = (name: string, truth?: string) =>
    collect(readLabelled([join(folder, name)], { truth: truth && join(folder, truth) }));
  expect(await labelled("good.jsonl")).toMatchObject([{ label: 0, group: "7" }, { label: 1 }]);
  expect(await labelled("bad.jsonl", "truth.jsonl")).toMatchObject([{ label: 1 }]);
  await expect(labelled("bad.jsonl")).rejects.toThrow('bad.jsonl:1: the label is "true"');
  await expect(labelled("good.jsonl", "truth.jsonl")).rejects.toThrow(/good.jsonl:2: .* no label for the id "b"/);
});

test("a document beside labelled data is not opened", async () => {
  const folder = scratch({ "paper.pdf": "damaged", "data.jsonl": jsonLines([{ text: "One.", label: 1 }]) });
  expect(await collect(readLabelled([folder]))).toHaveLength(1);
});
