import { fileURLToPath } from "node:url";
import { Document, underPrefix } from "@kampff/core";
import { Parser } from "@kampff/parser";
import { type DetectorKind, entryPoints, readModel } from "@kampff/pipeline";
import { type DependencyGnnConfig, presets, schema } from "./config.ts";
import { type DependencyGraph, dependencyGraph } from "./graph.ts";
import { openDependencyGnn } from "./score.ts";
import { fitDependencyGnn } from "./train.ts";

export { toGraphml } from "@kampff/core";
export { GraphEncoder } from "./encoding.ts";
export { classifyGraphs } from "./network.ts";
export { graphObjective, type LabelledGraph } from "./objective.ts";
export type { DependencyGnnConfig, DependencyGraph };

export const dependencyGnn: DetectorKind<DependencyGnnConfig> = {
  name: "dependency-gnn",
  schema,
  presets,
  shippedFolder: fileURLToPath(new URL("../model", import.meta.url)),
  fit: fitDependencyGnn,
  open: openDependencyGnn,
};

export const { load, train } = entryPoints(dependencyGnn);

/** The graph of each whole text, as a model's parser finds it. The shipped model is the default. */
export async function graphsOf(
  texts: readonly string[],
  folder = dependencyGnn.shippedFolder,
): Promise<DependencyGraph[]> {
  const parser = new Parser(underPrefix("parser", (await readModel(dependencyGnn, folder)).arrays));
  const graphs: DependencyGraph[] = [];
  try {
    for (const text of texts) graphs.push(dependencyGraph(await parser.parse(new Document(text))));
    return graphs;
  } finally {
    await parser.close();
  }
}
