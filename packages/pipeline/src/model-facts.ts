import { lowestRate } from "@kampff/calibration";
import { type Calibration, fingerprint, ModelError } from "@kampff/core";
import type { Fitted, SavedModel } from "./kind.ts";

export function calibrationOf({ folder, manifest: { calibration } }: SavedModel): Calibration {
  if (calibration) return calibration;
  throw new ModelError(
    folder,
    "this model has no thresholds, as an ablation's cells do not; train its settings with kampff train",
  );
}

export function memberFoldersOf({ members = [] }: Fitted): Record<string, string> {
  return Object.fromEntries(members.map(({ manifest, folder }) => [manifest.kind, folder]));
}

/** Equal for models that give equal results. */
export function identityOf({ manifest }: SavedModel): string {
  return fingerprint([manifest]);
}

/** What a reader of a model's results should be told. */
export interface ModelFacts {
  members: string[];
  /** Both are null for a model that cannot call a text machine. */
  falsePositiveRate: number | null;
  lowestFalsePositiveRate: number | null;
}

export function factsOf(model: SavedModel): ModelFacts {
  const calibration = calibrationOf(model);
  const lowest = lowestRate(calibration);
  return {
    members: (model.members ?? [model]).map(({ kind }) => kind.name),
    falsePositiveRate: lowest <= calibration.falsePositiveRate ? calibration.falsePositiveRate : null,
    lowestFalsePositiveRate: Number.isFinite(lowest) ? lowest : null,
  };
}
