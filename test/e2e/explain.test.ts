import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { sum } from "@kampff/core";
import { load, presets } from "kampff";
import { expect, test } from "vitest";
import { kampff, parseLines } from "../support/cli.ts";
import { ESSAY } from "../support/data.ts";
import { jsonLines, scratch } from "../support/scratch.ts";
import { syntheticTexts } from "../support/synthetic.ts";

const MESSY = `# A  title\r\n\r\n${ESSAY.replace("libraries", "**li\u200bbraries** 😀").replaceAll("\n", "\r\n")}`;

test.each(["default", "tfidf-pca"])("%s explains a text without changing its result", async (model) => {
  const detector = await load(model);
  const [[plain], [{ sentences, contributions, baseline, ...rest }]] = [
    await detector.detect([MESSY]),
    await detector.detect([MESSY], { explain: true }),
  ];
  await detector.close();
  expect(rest).toEqual(plain);
  expect(Object.keys(contributions)).toEqual(Object.keys(plain.members));
  expect(baseline + sum(Object.values(contributions))).toBeCloseTo(Math.log(plain.score / (1 - plain.score)), 6);
  expect(Math.abs(baseline)).toBeLessThan(1.5);
  const texts = sentences.map(({ start, end }) => MESSY.slice(start, end));
  expect(texts.slice(0, 2)).toEqual([
    "A  title",
    expect.stringMatching(/^Public \*\*li\u200bbraries\*\* 😀 have .* page\.$/s),
  ]);
  expect(new Set(sentences.map(({ score }) => score)).size).toBeGreaterThan(sentences.length / 2);
  expect(sum(sentences.map(({ score }) => score)) / sentences.length).toBeGreaterThan(0.6);
});

test("the terminal shows sentences in colour only when it has colour", async () => {
  const run = async (env) => (await kampff(["detect", "--explain", "--model", "lite"], { input: ESSAY, env })).stdout;
  const plain = await run({ FORCE_COLOR: "0" });
  expect(plain).toMatch(
    /\n {2}Log-odds: dependency-gnn [+-][\d.]+, tfidf-pca .*\n {2}[01]\.\d\d {2}Public libraries have/,
  );
  expect(await run({ FORCE_COLOR: "1", NO_COLOR: undefined })).toMatch(/[01]\.\d\d {2}.\[[\d;]+mPublic libraries/);
});

test("a rate that the thresholds cannot show is refused", async () => {
  expect(await kampff(["detect", "--fpr", "0.00001", "--model", "lite"], { input: ESSAY })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/cannot show a false-positive rate of 0.00001; the lowest that it can show is 0.00/),
  });
});

test("calibrate fits thresholds to a user's texts, in a folder that stands alone", async () => {
  // The shipped models call this style machine. Here it stands for a user's own people.
  const own = syntheticTexts(600).filter(({ label }) => label === 1);
  const cwd = scratch({
    "own.jsonl": jsonLines([...own.slice(0, 99), own[0], { text: "Hi." }]),
    "more.jsonl": jsonLines(own.slice(99)),
  });
  const accused = async (...options: string[]) =>
    parseLines((await kampff(["detect", "--json", ...options, "more.jsonl"], { cwd })).stdout).filter(
      ({ verdict }) => verdict === "machine",
    ).length;

  const tooFew = await kampff(["calibrate", "own.jsonl", "--model", "lite", "--fpr", "0.5%", "--out", "mine"], { cwd });
  expect([tooFew.status, existsSync(join(cwd, "mine"))]).toEqual([2, false]);
  expect(tooFew.stderr).toMatch(/Left out 2 of 101.*takes at least 199 different human texts, and there are 99/s);

  expect((await kampff(["calibrate", "own.jsonl", "--model", "lite", "--out", "mine"], { cwd })).status).toBe(0);
  expect(readdirSync(join(cwd, "mine/members")).sort()).toEqual(["dependency-gnn", "tfidf-pca"]);
  expect(await accused("--model", "lite")).toBeGreaterThan(50);
  expect(await accused("--model", "mine")).toBeLessThan(10);
  expect(await accused("--model", "mine", "--fpr", "0.2")).toBeGreaterThan(15);
});

test.each([...presets.keys()].slice(2))(
  "%s works by name, and a text's result does not depend on the one before",
  async (name) => {
    const detector = await load(name);
    const text = ESSAY.slice(0, 400);
    const results = await detector.detect([text, syntheticTexts(1)[0].text, text]).finally(detector.close);
    expect(results[2]).toEqual(results[0]);
    expect(results[1].score).not.toBe(results[0].score);
    expect(results[0].score).toBeGreaterThan(0);
  },
);
