import { fileURLToPath } from "node:url";
import type { Detector, LoadOptions } from "@kampff/core";
import {
  configure,
  type DetectorKind,
  entryPoints,
  openDetector,
  type SavedModel,
  unsavedModel,
} from "@kampff/pipeline";
import { pinCheckpoint } from "@kampff/pretrained";
import { openClassifier } from "./classifier.ts";
import { type HubClassifierConfig, presets, schema } from "./config.ts";

export type { HubClassifierConfig };

export const hubClassifier: DetectorKind<HubClassifierConfig> = {
  name: "hub-classifier",
  schema,
  presets,
  shippedFolder: fileURLToPath(new URL("../model", import.meta.url)),
  // Nothing is learnt. Training records the checkpoint and sets the thresholds.
  async fit(config, context) {
    const classifier = await openClassifier({ ...config, checkpoint: await pinCheckpoint(config.checkpoint) }, context);
    await classifier.close();
    return { arrays: {}, base: classifier.record };
  },
  open: ({ config, base }, options) => openClassifier(config, options, base),
};

/** The model that `hf:<checkpoint>[#<machine label>]` names, or undefined for any other name. */
export async function readHubModel(name: string, options: LoadOptions = {}): Promise<SavedModel | undefined> {
  const [, given, label = null] = /^hf:([^#]+)(?:#(.+))?$/.exec(name) ?? [];
  if (given === undefined) return undefined;
  const checkpoint = await pinCheckpoint(given);
  const config = configure(hubClassifier, { checkpoint, machineLabel: label });
  const { record, machineLabel, close } = await openClassifier(config, { ...options, precision: "fp32" });
  await close();
  const model = { kind: hubClassifier, config: { ...config, machineLabel }, arrays: {}, base: record };
  return unsavedModel(model, `hf:${checkpoint}#${machineLabel}`);
}

const own = entryPoints(hubClassifier);

/** Opens `hf:<checkpoint>[#<machine label>]`, a model folder, or OpenAI's detector with the shipped thresholds. */
export async function load(model?: string, options?: LoadOptions): Promise<Detector> {
  const named = await readHubModel(model ?? "", options);
  return named ? openDetector(named, options) : own.load(model, options);
}

export const { train } = own;
