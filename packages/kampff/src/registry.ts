import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { coherence } from "@kampff/coherence";
import { type LoadOptions, ModelError, readManifest } from "@kampff/core";
import { dependencyGnn } from "@kampff/dependency-gnn";
import { ensembleOf } from "@kampff/ensemble";
import { hubClassifier, readHubModel } from "@kampff/hub-classifier";
import { kindNamed, type Registry, readModel, type SavedModel } from "@kampff/pipeline";
import { robertaBilstm } from "@kampff/roberta-bilstm";
import { robertaLora } from "@kampff/roberta-lora";
import { tfidfPca } from "@kampff/tfidf-pca";
import { zeroShotKinds } from "@kampff/zero-shot";

/** A new detector is added here. */
const detectors: Registry = [
  robertaLora,
  dependencyGnn,
  coherence,
  tfidfPca,
  robertaBilstm,
  ...zeroShotKinds,
  hubClassifier,
];

function shippedEnsemble(name: string): string {
  return fileURLToPath(new URL(`../models/${name}`, import.meta.url));
}

export const registry: Registry = [...detectors, ensembleOf(detectors, shippedEnsemble("default"))];

/** The folder of each shipped model, by the name that `--model` takes. */
export const presets: ReadonlyMap<string, string> = new Map([
  ...["default", "lite", "thorough"].map((name) => [name, shippedEnsemble(name)] as const),
  ...detectors.map(({ name, shippedFolder }) => [name, shippedFolder] as const),
]);

/** Reads a preset, a model folder or `hf:<checkpoint>`. A folder with a preset's name is written as ./name. */
export async function readNamedModel(model: string, options?: LoadOptions): Promise<SavedModel> {
  const published = await readHubModel(model, options);
  if (published) return published;
  const folder = presets.get(model) ?? model;
  if (!existsSync(folder))
    throw new ModelError(model, `neither a folder nor a preset (${[...presets.keys()].join(", ")})`);
  return readModel(kindNamed(registry, (await readManifest(folder)).kind), folder);
}
