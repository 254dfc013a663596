import { constants, deflateRawSync } from "node:zlib";
import { range } from "@kampff/core";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { kampff, parseLines } from "../support/cli.ts";
import { ESSAY, STORY } from "../support/data.ts";
import { asDocx, asHtml, asPdf } from "../support/documents.ts";
import { jsonLines, scratch } from "../support/scratch.ts";

const QUICK = ["--model", "tfidf-pca"];

test("the same prose gives the same result in every kind of file, and on standard input", async () => {
  const files = {
    "in/a.txt": ESSAY,
    "in/b.md": ESSAY.replace("libraries", "**libraries**"),
    "in/c.HTML": asHtml(ESSAY),
    "in/d.docx": await asDocx(ESSAY),
    "in/e.pdf": await asPdf(ESSAY),
    "in/f.csv": `id,text\nf,"${ESSAY.replaceAll('"', '""')}"\n`,
    "in/g.jsonl": jsonLines([{ text: ESSAY }]),
  };
  const cwd = scratch({ ...files, "in/~$d.docx": "lock" });
  const { status, stdout } = await kampff(["detect", "--json", "in"], { cwd });
  const results = parseLines(stdout).map(({ id: _, ...result }) => result);
  expect([status, results]).toEqual([0, Object.keys(files).map(() => results[0])]);
  for (const name of ["in/c.HTML", "in/d.docx", "in/e.pdf"]) {
    const piped = await kampff(["detect", "--json", ...QUICK, "-"], { input: files[name] });
    expect(JSON.parse(piped.stdout).members["tfidf-pca"], name).toBe(results[0].members["tfidf-pca"]);
  }
});

function pdfThatInflatesTo(megabytes: number) {
  // A flushed block stands alone, so it can be repeated between zlib's header and an empty last block.
  const block = deflateRawSync(Buffer.alloc(2 ** 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([Buffer.of(0x78, 0x9c), ...range(megabytes).map(() => block), Buffer.of(3, 0)]);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>>",
  ];
  const head = `%PDF-1.4\n${objects.map((one, index) => `${index + 1} 0 obj${one}endobj\n`).join("")}4 0 obj<</Length ${packed.length}/Filter/FlateDecode>>stream\n`;
  return Buffer.concat([Buffer.from(head), packed, Buffer.from("\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF")]);
}

test("a file that cannot be read is named with its cause, and the rest are scored", async () => {
  const faults = {
    "scan.pdf": [await asPdf(), "probably a scan"],
    "cut.pdf": [(await asPdf(ESSAY)).subarray(0, 400), "damaged, or is not a PDF"],
    "vast.pdf": [pdfThatInflatesTo(3000), "MB of memory"],
    "cut.docx": [(await asDocx(ESSAY)).subarray(0, 3000), "damaged, or is not a Word"],
    "locked.docx": [Buffer.from("d0cf11e0a1b11ae1", "hex"), "password"],
    "vast.docx": [
      zipSync({ "word/document.xml": new Uint8Array(2 ** 27 + 1) }, { level: 1 }),
      "expands to over 128 MB",
    ],
    "notes.odt": ["PK", "this type is not read"],
    "program.bin": [Buffer.of(127, 69, 0, 1), "not UTF-8 text"],
  };
  const cwd = scratch({
    ...Object.fromEntries(Object.entries(faults).map(([name, [bytes]]) => [name, bytes])),
    "good.pdf": await asPdf(ESSAY),
  });
  const { status, stdout, stderr } = await kampff(["detect", "--json", ...QUICK, ...Object.keys(faults), "good.pdf"], {
    cwd,
  });
  expect([status, parseLines(stdout).map(({ id }) => id)]).toEqual([1, ["good.pdf"]]);
  expect(stderr.trim().split("\n")).toEqual(
    Object.entries(faults).map(([name, [, cause]]) => expect.stringMatching(`^kampff: ${name}: .*${cause}`)),
  );
});

test("CSV and HTML output keep what users wrote as text", async () => {
  const input = jsonLines([
    { id: "=HYPERLINK(1)<b>", text: `${STORY} <img src=x>` },
    { id: "short", text: "Hi." },
  ]);
  const csv = (await kampff(["detect", "--csv", ...QUICK], { input })).stdout;
  expect(csv).toMatch(
    /^\ufeffid,verdict,score,words,tfidf-pca,reason\n"'=HYPERLINK\(1\)<b>",\w+,0\.\d+,\d+,[-\d.]+,\n"short",unsupported,,1,,"too short.*"\n$/,
  );
  const html = (await kampff(["detect", "--html", ...QUICK], { input })).stdout;
  expect(html).toMatch(
    /^<!doctype html>.*not proof.*at most 1% of human texts.*<span data-shade="[\w-]+" title=.*Cannot be judged.*<\/html>\n$/s,
  );
  expect(html).not.toMatch(/<b>|<img/);
});

test("--fail-on decides the exit status, after printing every result", async () => {
  const run = (verdicts: string) => kampff(["detect", "--json", "--fail-on", verdicts, "examples"]);
  const flagged = await run("machine");
  expect([flagged.status, parseLines(flagged.stdout).length]).toEqual([4, 5]);
  expect((await run("human")).status).toBe(0);
  expect(await run("robot")).toMatchObject({ status: 2, stderr: expect.stringContaining("Choose from machine") });
  expect(await kampff(["detect", "--model", "detect-gpt", "--fail-on", "machine", "examples"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("never says"),
  });
});
