import { collect, type LabelledText } from "@kampff/core";
import { isCorpus, readCorpus } from "./corpus.ts";
import { type LabelledOptions, readLabelled } from "./read-labelled.ts";
import { splitByGroup } from "./split.ts";

export interface TrainingData {
  train: readonly LabelledText[];
  /** Sets the verdict thresholds. No group may occur in `train` too. */
  threshold: readonly LabelledText[];
}

/** Keeps a fifth of the groups back for the thresholds. */
export function withholdThresholdTexts(texts: readonly LabelledText[]): TrainingData {
  return splitByGroup(texts, { train: 4, threshold: 1 }, "threshold");
}

/** Reads a corpus folder by its own rule, or any labelled file or folder. */
export async function readTrainingData(path: string, options?: LabelledOptions): Promise<TrainingData> {
  return isCorpus(path) ? readCorpus(path) : withholdThresholdTexts(await collect(readLabelled([path], options)));
}
