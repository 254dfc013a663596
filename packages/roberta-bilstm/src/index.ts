import { fileURLToPath } from "node:url";
import { type DetectorKind, entryPoints } from "@kampff/pipeline";
import { presets, type RobertaBilstmConfig, schema } from "./config.ts";
import { openRobertaBilstm } from "./score.ts";
import { fitRobertaBilstm } from "./train.ts";

export { classifyWindow, initialParameters } from "./network.ts";
export type { RobertaBilstmConfig };

export const robertaBilstm: DetectorKind<RobertaBilstmConfig> = {
  name: "roberta-bilstm",
  schema,
  presets,
  shippedFolder: fileURLToPath(new URL("../model", import.meta.url)),
  fit: fitRobertaBilstm,
  open: openRobertaBilstm,
};

export const { load, train } = entryPoints(robertaBilstm);
