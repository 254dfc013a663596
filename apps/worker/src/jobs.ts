import { type DetectOptions, fingerprint, type LoadOptions } from "@kampff/core";
import type { AblationCell, CellOutcome } from "@kampff/experiments";
import { identityOf, type SavedModel } from "@kampff/pipeline";

/** The number changes with the shape of the jobs, so that releases which differ in it do not meet. */
export const QUEUES = { detect: "kampff-detect-1", cell: "kampff-cell-1" };

export interface DetectJob {
  model: string;
  texts: string[];
  options?: DetectOptions;
}

export interface CellJob extends AblationCell {
  /** The key of the gzipped `CellData`, which all the cells of an ablation share. */
  data: string;
}

export interface CellReply extends CellOutcome {
  /** The model's folder: each file's path in it, and its contents in base64. */
  files: Record<string, string>;
}

/** Equal where a worker's results would equal the client's own. */
export function modelKey(model: SavedModel, { precision }: LoadOptions): string {
  return fingerprint([identityOf(model), precision ?? null]);
}
