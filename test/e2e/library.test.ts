import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { range, sum } from "@kampff/core";
import { Parser } from "@kampff/parser";
import { FrozenEncoder } from "@kampff/pretrained";
import { detectEach, load, readNamedModel } from "kampff";
import { expect, onTestFinished, test, vi } from "vitest";
import { ESSAY, ROOT, STORY } from "../support/data.ts";
import { syntheticBook, syntheticTexts } from "../support/synthetic.ts";

async function open(model?: string, options = {}) {
  const detector = await load(model, options);
  onTestFinished(() => detector.close());
  return detector;
}

test("a text scores the same alone as among others, on one thread as on two, in a worker as in the caller", async () => {
  const texts = [ESSAY, STORY, `${STORY} ${ESSAY} ${STORY}`, ...syntheticTexts(9).map(({ text }) => text)];
  const alone = [];
  const single = await open("default", { threads: 1 });
  for (const text of texts) alone.push(...(await single.detect([text])));
  const double = await open("default", { threads: 2 });
  expect(await double.detect(texts)).toEqual(alone);
  const enoughForWorkers = Array(50).fill(ESSAY);
  expect((await double.detect([...texts, ...enoughForWorkers])).slice(0, texts.length)).toEqual(alone);
});

test.each(["roberta-lora", "dependency-gnn", "coherence", "tfidf-pca"])(
  "%s works alone, and gives the logit that the ensemble sees",
  async (name) => {
    const detector = await (await import(`@kampff/${name}`)).load();
    const [[own], [joint]] = [await detector.detect([ESSAY]), await (await open()).detect([ESSAY])];
    await detector.close();
    expect(own.score).toBeGreaterThan(0.5);
    expect(own.members).toEqual({ [name]: joint.members[name] });
  },
);

test("the default ensemble encodes and parses a text once", async () => {
  const [encode, parse] = [vi.spyOn(FrozenEncoder.prototype, "encode"), vi.spyOn(Parser.prototype, "parseSpans")];
  await (await open()).detect([ESSAY]);
  expect([encode.mock.calls.length, parse.mock.calls.length]).toEqual([1, 1]);
});

test("so it does a text whose states are too many to keep", async () => {
  const encode = vi.spyOn(FrozenEncoder.prototype, "encode").mockClear();
  await (await open()).detect([syntheticBook(18_000)]);
  const windows = encode.mock.calls.map(([window]) => window);
  expect(sum(windows.map(({ length }) => length))).toBeGreaterThan(21_000);
  expect(new Set(windows.map(({ byteOffset }) => byteOffset)).size).toBe(windows.length);
});

test("the end of a long text counts", async () => {
  const opening = ESSAY.repeat(10);
  const [first, second] = await (await open()).detect([`${opening} The end.`, `${opening} The lol.`]);
  for (const name of Object.keys(first.members)) expect(first.members[name], name).not.toBe(second.members[name]);
});

test("wrapping, quote style, hidden characters and look-alike letters do not move a score", async () => {
  const disguised = STORY.replace(/"([^"]*)"/g, "“$1”")
    .replace(/(.{50,}?) /g, "$1\r\n")
    .replaceAll("e", "е")
    .replaceAll("t", "t\u200b");
  const [plain, other] = await (await open()).detect([STORY, disguised]);
  expect(other).toEqual(plain);
});

test("the shipped adapters are trained", async () => {
  const updates = Object.entries((await readNamedModel("roberta-lora")).arrays).filter(([name]) => name.endsWith(".b"));
  // The last layer ends at its feed-forward units, so it has five matrices.
  expect(updates).toHaveLength(11);
  for (const [name, { data }] of updates)
    expect(
      data.some((value) => Math.abs(value) > 0.01),
      name,
    ).toBe(true);
});

test("a stream keeps its order over many batches", async () => {
  const items = range(12_000).map((id) => ({ id, text: "word ".repeat(id % 7) }));
  const seen = [];
  for await (const [{ id }, { words }] of detectEach(await open("tfidf-pca"), items)) seen.push([id, words]);
  expect(seen).toEqual(items.map(({ id }) => [id, id % 7]));
});

test("misuse is an error", async () => {
  const detector = await open("tfidf-pca");
  await expect(detector.detect(ESSAY)).rejects.toThrow("an array of strings");
  await expect(detector.detect([ESSAY, null])).rejects.toThrow("item 1");
  await detector.close();
  await expect(detector.detect([ESSAY])).rejects.toThrow("closed");
});

test("a program that never closes its detector still ends, and prints nothing else", () => {
  const program = `import { load } from "kampff";
    const results = await (await load("lite", { threads: 2 })).detect(Array(80).fill(${JSON.stringify(ESSAY)}));
    console.log(results.length);`;
  const options = {
    cwd: join(ROOT, "test"),
    encoding: "utf8",
    timeout: 60_000,
    env: { ...process.env, FORCE_COLOR: "0" },
  } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", program], options)).toBe("80\n");
});
