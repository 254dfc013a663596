import { fileURLToPath } from "node:url";
import { type DetectorKind, entryPoints } from "@kampff/pipeline";
import { presets, type RobertaLoraConfig, schema } from "./config.ts";
import { openRobertaLora } from "./score.ts";
import { fitRobertaLora } from "./train.ts";

export { prepareAdapting } from "./adapting.ts";
export { classifyWindow, initialParameters } from "./network.ts";
export type { TrainingWindow } from "./windows.ts";
export type { RobertaLoraConfig };

export const robertaLora: DetectorKind<RobertaLoraConfig> = {
  name: "roberta-lora",
  schema,
  presets,
  shippedFolder: fileURLToPath(new URL("../model", import.meta.url)),
  fit: fitRobertaLora,
  open: openRobertaLora,
};

export const { load, train } = entryPoints(robertaLora);
