import { KampffError } from "@kampff/core";
import { averagePrecision, calibrationError, evaluatePan2025 } from "@kampff/metrics";
import { compareFigures, estimateFigures, type Figures } from "./figures.ts";
import type { Prediction } from "./predictions.ts";
import type { RunRecord } from "./run-record.ts";
import { type Slice, slicesOf } from "./slices.ts";

export const RESULT_FORMAT = 1;

export interface Evaluation {
  formatVersion: typeof RESULT_FORMAT;
  run: RunRecord;
  texts: number;
  human: number;
  machine: number;
  /** Counted in every figure, with a score of 0.5. */
  unsupported: number;
  figures: Figures;
  /** The area under the precision-recall curve. It and the next are null without both classes. */
  averagePrecision: number | null;
  calibrationError: number | null;
  /** Each member's logit, judged alone. */
  members: Record<string, Pick<Figures, "auroc" | "tprAt1">>;
  slices: Slice[];
  pan: ReturnType<typeof evaluatePan2025>["reported"];
  /** Another system on the same texts. `difference` is this system's figures less that one's. */
  comparison?: { run: RunRecord; figures: Figures; difference: Figures };
}

export interface System {
  run: RunRecord;
  predictions: readonly Prediction[];
}

/** Each member's logits as scores of their own. Empty for a single detector. */
export function memberPredictions(predictions: readonly Prediction[]): [name: string, predictions: Prediction[]][] {
  const names = new Set(predictions.flatMap(({ members }) => Object.keys(members)));
  return [...(names.size > 1 ? names : [])].map((name) => [
    name,
    predictions.map((one) => ({ ...one, score: one.members[name] ?? 0 })),
  ]);
}

export function evaluate({ run, predictions }: System, other?: System): Evaluation {
  if (predictions.length === 0) throw new KampffError("there are no texts to evaluate");
  const labels = predictions.map(({ label }) => label);
  const scores = predictions.map(({ score }) => score);
  const machine = labels.filter(Boolean).length;
  const members = memberPredictions(predictions).map(([name, own]) => {
    const { auroc, tprAt1 } = estimateFigures(own);
    return [name, { auroc, tprAt1 }];
  });
  return {
    formatVersion: RESULT_FORMAT,
    run,
    texts: predictions.length,
    human: predictions.length - machine,
    machine,
    unsupported: predictions.filter(({ verdict }) => verdict === "unsupported").length,
    figures: estimateFigures(predictions),
    averagePrecision: averagePrecision(labels, scores),
    calibrationError: calibrationError(labels, scores),
    members: Object.fromEntries(members),
    slices: slicesOf(predictions),
    pan: evaluatePan2025(labels, scores).reported,
    comparison: other && {
      run: other.run,
      figures: estimateFigures(other.predictions),
      difference: compareFigures(predictions, other.predictions),
    },
  };
}
