import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mergeConfig, silentReporter } from "@kampff/core";
import { auroc } from "@kampff/metrics";
import { load, readNamedModel, train } from "kampff";
import { describe, expect, test } from "vitest";
import { kampff, startKampff } from "../support/cli.ts";
import { jsonLines, scratch } from "../support/scratch.ts";
import { syntheticTexts } from "../support/synthetic.ts";
import { falsePositiveRate, TINY } from "../support/tiny.ts";

const data = syntheticTexts(200);
const unseen = syntheticTexts(30, 2);

async function trained(config, overrides = {}) {
  const out = join(scratch(), "model");
  await train({
    data,
    out,
    config: mergeConfig({ ...config, falsePositiveRate }, overrides),
    reporter: silentReporter,
  });
  return out;
}

async function scoresOf(model: string) {
  const detector = await load(model);
  return (await detector.detect(unseen.map(({ text }) => text)).finally(detector.close)).map(({ score }) => score);
}

const areaOf = async (model: string) =>
  auroc(
    unseen.map(({ label }) => label),
    await scoresOf(model),
  );

const VECTORS =
  "4 2\nENTITY/London 1 1\ngot 1 0\nfixed 1 0\nsold 1 0\nenhanced 0 1\nshowcased 0 1\nensuring 0 1\nvibrant 0 1\n";

describe("a small model learns to tell two styles apart", () => {
  const quickly = { epochs: 6, rate: 0.01 };
  test.each([
    ["tfidf-pca", "default", {}],
    ["tfidf-pca", "paper", { preset: "paper" }],
    ["roberta-lora", "default", {}],
    ["roberta-lora", "paper", { preset: "paper", head: { fitCount: 0, hidden: 8 }, training: quickly }],
    ["roberta-lora", "triplet", { training: { objective: { kind: "triplet" } } }],
    ["roberta-bilstm", "default", {}],
    [
      "roberta-bilstm",
      "paper",
      { preset: "paper", adapters: null, shortcut: null, training: { epochs: 4, batchSize: 8, rate: 3e-4 }, width: 32 },
    ],
    ["roberta-bilstm", "tagged", { shortcut: null, tags: { width: 4 }, training: { epochs: 3, rate: 0.01 } }],
    ["zero-shot", "default", {}],
    ["dependency-gnn", "contrastive", { training: { objective: { kind: "contrastive" } } }],
    ["dependency-gnn", "positive-unlabelled", { training: { objective: { kind: "positive-unlabelled" } } }],
    ["dependency-gnn", "default", {}],
    ["dependency-gnn", "paper", { preset: "paper" }],
    ["dependency-gnn", "GAT", { layer: "gat" }],
    ["dependency-gnn", "shuffled", { graph: { shuffleEdges: true } }],
    ["coherence", "default", {}],
    ["coherence", "graphless", { graph: null }],
    // The first token of layer 0 is the same for every text, so only the graph half can learn here.
    [
      "coherence",
      "graph-only",
      {
        pooling: "first",
        head: { fitCount: 0 },
        graph: { width: 16, wordVectors: null, nextSentence: "none", convolutions: 0 },
        training: quickly,
      },
    ],
  ])("%s, %s", async (kind, _, overrides) => {
    expect(await areaOf(await trained(TINY[kind], overrides))).toBeGreaterThan(0.9);
  });
});

test("word vectors come from a file, and the model does not need it again", async () => {
  const file = join(scratch({ "vectors.txt": VECTORS, "bad.txt": "got 1 0\nfixed 1\n" }), "vectors.txt");
  const gnn = await trained(TINY["dependency-gnn"], { words: { file }, tags: false });
  const table = (await readNamedModel(gnn)).arrays["network.wordVectors"];
  expect([table.shape[1], table.data.reduce((a, b) => a + b)]).toEqual([2, 7]);
  await expect(trained(TINY["dependency-gnn"], { words: { file: file.replace("vectors", "bad") } })).rejects.toThrow(
    "bad.txt:2: expected a key and then 2 numbers",
  );
});

test("the paper's coherence model runs with compromise, a word2vec file and BERT", async () => {
  const file = join(scratch({ "vectors.txt": VECTORS }), "vectors.txt");
  const out = join(scratch(), "model");
  const config = {
    kind: "coherence",
    preset: "paper",
    encoder: { frozenLayers: 1 },
    graph: { width: 8, wordVectors: { file, keep: 0 } },
    sampling: { count: 8 },
    training: { epochs: 2 },
  };
  await train({ data: { train: data, threshold: unseen.slice(0, 4) }, out, config, reporter: silentReporter });
  expect((await readNamedModel(out)).arrays["wordVectors.table"]).toEqual({
    shape: [1, 2],
    data: Float32Array.of(1, 1),
  });
  const { graphsOf } = await import("@kampff/coherence");
  const [graph] = await graphsOf(["Winston Churchill left London for New York. It rained."], out);
  expect(graph.mapNodes((_, { name }) => name)).toEqual(["Winston Churchill", "London", "New York"]);
});

const ENSEMBLE = {
  kind: "ensemble",
  falsePositiveRate,
  withhold: { share: 0.3 },
  members: [TINY["tfidf-pca"], TINY["roberta-lora"]],
};

test("a killed run leaves no model, resumes to the same one as an unbroken run, and is not done twice", async () => {
  const cwd = scratch({ "data.jsonl": jsonLines(data), "config.json": JSON.stringify(ENSEMBLE) });
  const command = (out: string) => ["train", "config.json", "--data", "data.jsonl", "--out", out];
  const { child, output, ended } = startKampff(command("broken"), { cwd });
  await expect.poll(() => output.stderr, { timeout: 60_000, interval: 5 }).toContain("Training roberta-lora");
  child.kill("SIGKILL");
  await ended;
  expect(existsSync(join(cwd, "broken"))).toBe(false);

  expect(await kampff(command("broken"), { cwd })).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("tfidf-pca is already trained"),
  });
  await kampff(command("whole"), { cwd });
  const [broken, whole] = ["broken", "whole"].map((name) => readFileSync(join(cwd, name, "model.json"), "utf8"));
  expect(broken).toBe(whole);
  expect(readdirSync(cwd).sort()).toEqual(["broken", "config.json", "data.jsonl", "whole"]);
  expect((await kampff(command("whole"), { cwd })).stderr).toContain("ensemble is already trained");
  expect(await areaOf(join(cwd, "whole"))).toBeGreaterThan(0.9);
});

test("an ensemble takes a trained member only if it has not seen the head's texts", async () => {
  const withMember = async (withhold) =>
    trained(ENSEMBLE, { members: [{ kind: "tfidf-pca", model: await trained(TINY["tfidf-pca"], { withhold }) }] });
  expect(await areaOf(await withMember(ENSEMBLE.withhold))).toBeGreaterThan(0.9);
  await expect(withMember({ share: 0 })).rejects.toThrow("may have seen the head's texts");
  await expect(train({ data: { train: data, threshold: data }, out: join(scratch(), "m") })).rejects.toThrow(
    "in both the training and the threshold",
  );
});

test.each([
  ["a mistyped key", "kind: roberta-lora\nrnak: 4", "model", /config.yaml: unknown key "rnak"; did you mean "rank"\?/],
  ["a wrong value", "kind: roberta-lora\ntraining: { rate: -1 }", "model", /config.yaml: training.rate: Too small/],
  ["an unknown kind", "kind: nonesuch", "model", /no detector called "nonesuch"; choose from roberta-lora/],
  ["broken YAML", "kind: tfidf-pca\nseed: 1\nseed: 2", "model", /config.yaml:3: Map keys must be unique/],
  ["a folder in use", "kind: tfidf-pca", "mine", /mine: this folder already holds something else/],
])("%s is refused before any training", async (_, config, out, message) => {
  const cwd = scratch({ "data.jsonl": jsonLines(data), "config.yaml": config, "mine/notes.txt": "keep" });
  const { status, stderr } = await kampff(["train", "config.yaml", "--data", "data.jsonl", "--out", out], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(["config.yaml", "data.jsonl", "mine", "mine/notes.txt"]);
});
