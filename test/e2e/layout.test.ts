import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sum } from "@kampff/core";
import { presets } from "kampff";
import { expect, test } from "vitest";
import { ROOT } from "../support/data.ts";

const DETECTORS = [
  "roberta-lora",
  "dependency-gnn",
  "coherence",
  "tfidf-pca",
  "roberta-bilstm",
  "zero-shot",
  "hub-classifier",
];

/** Every package that one needs, directly or not. */
function needs(name: string): string[] {
  const file = join(ROOT, name === "datasets" ? "" : "packages", name, "package.json");
  const { dependencies = {} } = JSON.parse(readFileSync(file, "utf8"));
  return Object.keys(dependencies).flatMap((one) =>
    one.startsWith("@kampff/") ? [one.slice(8), ...needs(one.slice(8))] : [one],
  );
}

test("no detector needs another, and tfidf-pca does not need ONNX Runtime", () => {
  for (const name of [...DETECTORS, "ensemble", "experiments"])
    expect(
      needs(name).filter((one) => DETECTORS.includes(one)),
      name,
    ).toEqual([]);
  expect(DETECTORS.filter((name) => !needs(name).includes("onnxruntime-node"))).toEqual(["tfidf-pca"]);
});

test("imports point one way, down the architecture page's table", () => {
  const rows = readFileSync(join(ROOT, "docs/architecture.md"), "utf8").match(/^\|.*?\| `.*?\|/gm);
  let layer = 0;
  const layers = new Map<string, number>();
  for (const row of rows) {
    if (/^\| \w/.test(row)) layer++;
    for (const [, name] of row.matchAll(/`(.+?)`/g)) layers.set(name, layer);
  }
  for (const name of [...readdirSync(join(ROOT, "packages")), "datasets"]) {
    expect(layers.has(name), name).toBe(true);
    const upward = needs(name).filter(
      (one) => layers.get(one) < layers.get(name) || ["cli", "web", "worker"].includes(one),
    );
    expect(upward, name).toEqual([]);
  }
});

test("the shipped models take at most 30 MB", () => {
  const folders = [...presets.values(), join(ROOT, "packages/parser/model")];
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  expect(sum(files.map((file) => statSync(file).size))).toBeLessThan(30e6);
});
