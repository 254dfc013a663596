import { fileURLToPath } from "node:url";
import { type Detector, type LoadOptions, readManifest } from "@kampff/core";
import { type DetectorKind, entryPoints, kindNamed, type TrainOptions } from "@kampff/pipeline";
import { PAPER, SMOLLM2, schema, TUNED, type ZeroShotConfig } from "./config.ts";
import { detectGpt } from "./detect-gpt.ts";
import { ONE_PASS_METHODS } from "./methods.ts";
import { onePass } from "./one-pass.ts";

export { SMOLLM2, SMOLLM2_INSTRUCT, T5_SMALL } from "./config.ts";
export { LanguageModel } from "./language-model.ts";
export type { TokenStatistics } from "./token-statistics.ts";
export type { ZeroShotConfig };

function kindOf(name: string, steps: Pick<DetectorKind<ZeroShotConfig>, "fit" | "open">): DetectorKind<ZeroShotConfig> {
  const reference = name === "binoculars" ? SMOLLM2 : null;
  return {
    name,
    schema,
    presets: { default: { ...TUNED, reference }, paper: { ...PAPER, reference } },
    shippedFolder: fileURLToPath(new URL(`../models/${name}`, import.meta.url)),
    ...steps,
  };
}

/** Each method is a detector of its own, so that several can be members of one ensemble. */
export const zeroShotKinds: readonly DetectorKind<ZeroShotConfig>[] = [
  ...Object.entries(ONE_PASS_METHODS).map(([name, method]) => kindOf(name, onePass(method))),
  kindOf("detect-gpt", detectGpt),
];

/** Opens a method by name, such as "binoculars", or a model folder. */
export async function load(model = "zero-shot", options?: LoadOptions): Promise<Detector> {
  const folder = zeroShotKinds.find(({ name }) => name === model)?.shippedFolder ?? model;
  return entryPoints(kindNamed(zeroShotKinds, (await readManifest(folder)).kind)).load(folder, options);
}

/** Trains and calibrates the method that `config.kind` names, or else the head. */
export function train(options: TrainOptions<ZeroShotConfig & { kind: string }>): Promise<void> {
  return entryPoints(kindNamed(zeroShotKinds, options.config?.kind ?? "zero-shot")).train(options);
}
