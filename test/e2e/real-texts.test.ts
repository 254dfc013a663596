import { join } from "node:path";
import { collect, Document, sum } from "@kampff/core";
import { readCorpus, readLabelled } from "@kampff/datasets";
import { unsupportedReason } from "@kampff/text";
import { load, presets, readNamedModel } from "kampff";
import { describe, expect, test } from "vitest";
import { kampff } from "../support/cli.ts";
import { corpusSample, DATA, hasData } from "../support/data.ts";

describe.skipIf(!hasData)("on real texts", () => {
  // The goal is .95. This guards the figure in docs/results.md until a model reaches it.
  test("the default model ranks PAN's 34 texts no worse than it is reported to", async () => {
    const { stdout } = await kampff([
      "evaluate",
      "--json",
      join(DATA, "pan/dataset.jsonl"),
      "--truth",
      join(DATA, "pan/test-truth.jsonl"),
    ]);
    expect(JSON.parse(stdout).texts).toBe(34);
    expect(JSON.parse(stdout).figures.auroc.value).toBeGreaterThan(0.93);
  });

  test("int8 moves the default model's log-odds and roberta-lora's logit by under 0.1 on average", async () => {
    const texts = (await corpusSample("m4", 80)).map(({ text }) => text);
    const results = async (precision) => {
      const detector = await load("default", { precision });
      return (await detector.detect(texts).finally(detector.close)).filter(({ score }) => score !== null);
    };
    const [rough, exact] = [await results("int8"), await results("fp32")];
    const drift = (logit) =>
      sum(rough.map((result, index) => Math.abs(logit(result) - logit(exact[index])))) / rough.length;
    expect(drift(({ score }) => Math.log(score / (1 - score)))).toBeLessThan(0.1);
    expect(drift(({ members }) => members["roberta-lora"])).toBeGreaterThan(0);
    expect(drift(({ members }) => members["roberta-lora"])).toBeLessThan(0.1);
  });

  test("under 0.5% of the corpus is unsupported, and under 0.5% of the learner essays", async () => {
    const texts = await collect(readLabelled([join(DATA, "corpus")]));
    const refused = (some) => some.filter(({ text }) => unsupportedReason(new Document(text))).length / some.length;
    expect(refused(texts)).toBeLessThan(0.005);
    expect(refused(texts.filter(({ source }) => source === "ellipse"))).toBeLessThan(0.005);
  });

  test("no group is in two splits, and shipped models know only the open sources", async () => {
    const corpus = await readCorpus(DATA);
    const groups = Object.values(corpus).flatMap((texts) => [...new Set(texts.map(({ group }) => group))]);
    expect(new Set(groups).size).toBe(groups.length);
    const open = [...new Set(corpus.train.map(({ source }) => source))];
    for (const name of presets.keys())
      expect(open, name).toEqual(expect.arrayContaining((await readNamedModel(name)).manifest.data.sources));
  });
});
