import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "kampff";
import { expect, test } from "vitest";
import { ESSAY, ROOT } from "../support/data.ts";
import { scratch } from "../support/scratch.ts";

// Each folder was written by a released version and is never written again. Together they hold every kind of model.
const STORED = join(ROOT, "test/stored-models");

test.each(readdirSync(STORED))("a model in %s still gives the results that it gave then", async (name) => {
  const cases = JSON.parse(readFileSync(join(STORED, name, "results.json"), "utf8"));
  const detector = await load(join(STORED, name, "ensemble"));
  const results = await detector.detect(cases.map(({ text }) => text)).finally(detector.close);
  // Processors differ in how they round.
  const near = (logits) =>
    Object.fromEntries(Object.entries(logits).map(([member, logit]) => [member, expect.closeTo(logit, 0.7)]));
  expect(results).toEqual(
    cases.map(({ result }) => ({ ...result, score: expect.closeTo(result.score, 2), members: near(result.members) })),
  );
});

test("a model keeps the normaliser that it was made with, and one from a later release is refused", async () => {
  const stored = join(STORED, "format-1/ensemble/members/tfidf-pca");
  const withVersion = (normaliserVersion) => {
    const manifest = { ...JSON.parse(readFileSync(join(stored, "model.json"), "utf8")), normaliserVersion };
    const weights = readFileSync(join(stored, "weights.safetensors"));
    return scratch({ "model.json": JSON.stringify(manifest), "weights.safetensors": weights });
  };
  const wordsOf = async (folder) => {
    const detector = await load(folder);
    return (await detector.detect([`${ESSAY} <<b>span class=note>`]).finally(detector.close))[0].words;
  };
  // One pass takes out only the inner tag, which leaves the two words of the outer one.
  expect(await wordsOf(stored)).toBe(2 + (await wordsOf(withVersion(2))));
  await expect(load(withVersion(3))).rejects.toThrow("normaliser is newer");
});
