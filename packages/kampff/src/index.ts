import { type Detector, type LoadOptions, stderrReporter } from "@kampff/core";
import type { AblateOptions, AblationResult } from "@kampff/experiments";
import { calibrateToTexts, kindNamed, type TrainOptions, trainModel } from "@kampff/pipeline";
import { readNamedModel, registry } from "./registry.ts";
import { openThreadedDetector, type ThreadOptions } from "./threaded-detector.ts";

export type { DetectOptions, Detector, Explanation, LabelledText, LoadOptions, Reporter, Result } from "@kampff/core";
export { ConfigError, DownloadError, InputError, KampffError, ModelError, silentReporter } from "@kampff/core";
export { detectEach } from "@kampff/pipeline";
export { presets, readNamedModel, registry } from "./registry.ts";
export { detectInTasks } from "./tasks.ts";
export { openThreadedDetector, type ThreadOptions } from "./threaded-detector.ts";

/** Opens a preset, a model folder of any kind, or `hf:<checkpoint>`. */
export async function load(model = "default", options: ThreadOptions = {}): Promise<Detector> {
  return openThreadedDetector(await readNamedModel(model, options), options);
}

/** Trains the detector that `config.kind` names, or else an ensemble, and writes its folder. */
export async function train(
  options: Omit<TrainOptions, "config"> & { config?: Record<string, unknown> },
): Promise<void> {
  await trainModel(kindNamed(registry, options.config?.kind ?? "ensemble"), options);
}

export interface CalibrateOptions extends Omit<LoadOptions, "precision"> {
  /** Written by people, and of the kind that will be judged. */
  texts: readonly string[];
  /** The model folder to write. It must be absent or empty. */
  out: string;
  model?: string;
  falsePositiveRate?: number;
}

/** Writes a copy of a model whose machine thresholds are set on the given human texts. */
export async function calibrate({
  model = "default",
  texts,
  reporter = stderrReporter,
  ...options
}: CalibrateOptions): Promise<void> {
  await calibrateToTexts(await readNamedModel(model, { ...options, reporter }), texts, { ...options, reporter });
}

/** Trains and compares a grid of configurations, and writes a report. */
export async function ablate(options: Omit<AblateOptions, "registry">): Promise<AblationResult> {
  return (await import("@kampff/experiments")).ablate({ ...options, registry });
}
