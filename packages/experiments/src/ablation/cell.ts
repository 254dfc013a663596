import { basename } from "node:path";
import type { LabelledText } from "@kampff/core";
import { type CommonConfig, kindNamed, logitsOf, type Registry, type RunOptions, trainInStore } from "@kampff/pipeline";

/** What all the cells of an ablation learn from and score. */
export interface CellData {
  train: readonly LabelledText[];
  texts: readonly string[];
}

export interface AblationCell {
  kind: string;
  config: CommonConfig;
}

export interface CellOutcome {
  /** The name of the model's folder in the store. */
  model: string;
  logits: number[];
}

/** Runs cells somewhere else, any number at a time, and leaves each model in `store`. */
export type CellRunner = (cell: AblationCell, data: CellData, store: string) => Promise<CellOutcome>;

export async function runCell(
  registry: Registry,
  { kind, config }: AblationCell,
  { train, texts }: CellData,
  options: RunOptions & { store: string },
): Promise<CellOutcome> {
  const model = await trainInStore(kindNamed(registry, kind), config, train, options);
  return { model: basename(model.folder), logits: await logitsOf(model, texts, options) };
}
