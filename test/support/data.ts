import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { collect, Random } from "@kampff/core";
import { readLabelled } from "@kampff/datasets";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DATA = resolve(ROOT, process.env.KAMPFF_DATA ?? "../shared/data");
export const hasData = existsSync(join(DATA, "manifest.json"));

export const ESSAY = readFileSync(join(ROOT, "examples/model-written-essay.txt"), "utf8");
export const STORY = readFileSync(join(ROOT, "examples/model-written-story.md"), "utf8");

export async function corpusSample(file: string, count: number) {
  const texts = await collect(readLabelled([join(DATA, "corpus", `${file}.jsonl.gz`)]));
  return new Random(file).shuffled(texts).slice(0, count);
}
