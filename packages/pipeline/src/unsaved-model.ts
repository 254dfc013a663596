import { type Calibration, encodeSafetensors, FORMAT_VERSION, fingerprint, sha256 } from "@kampff/core";
import { NORMALISER_VERSION } from "@kampff/text";
import type { Model, SavedModel } from "./kind.ts";

/** For a model that was trained elsewhere. Its score is its own probability, and with no thresholds it never says "machine". */
export function unsavedModel(model: Omit<Model, "normaliserVersion">, name: string): SavedModel {
  const { kind, config, arrays, base } = model;
  const calibration: Calibration = {
    slope: 1,
    intercept: 0,
    humanBelow: 0,
    layouts: [],
    guarantee: "confidence",
    falsePositiveRate: config.falsePositiveRate,
    humanTexts: 0,
    machineTexts: 0,
  };
  return {
    ...model,
    normaliserVersion: NORMALISER_VERSION,
    folder: name,
    manifest: {
      formatVersion: FORMAT_VERSION,
      kind: kind.name,
      config,
      normaliserVersion: NORMALISER_VERSION,
      base,
      data: { fingerprint: fingerprint([]), texts: 0, sources: [] },
      run: fingerprint([kind.name, config]),
      calibration,
      weightsSha256: sha256(encodeSafetensors(arrays)),
    },
  };
}
