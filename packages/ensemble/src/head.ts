import { type Arrays, type Label, range, underPrefix, withPrefix } from "@kampff/core";
import { fitLogistic, type LinearModel, linearFromArrays, linearLogit, linearToArrays } from "@kampff/linear";
import { type Forest, forestMargin, trainForest } from "@kampff/xgboost";
import type { EnsembleConfig } from "./config.ts";

type HeadConfig = EnsembleConfig["head"];

/** What the head knows of one text. */
export interface Evidence {
  logits: readonly number[];
  words: number;
}

function treeRow({ logits, words }: Evidence, { length }: HeadConfig): Float32Array {
  return Float32Array.from(length ? [...logits, Math.log(words)] : logits);
}

/** With `monotone`, a member whose weight comes out negative is given none, and the rest are fitted again. */
function fitMargin(
  evidence: readonly Evidence[],
  labels: readonly Label[],
  { members, head: { monotone, l2, trust } }: EnsembleConfig,
): LinearModel {
  const scales = members.map(({ kind }) => trust[kind] ?? 1);
  const dropped = new Set<number>();
  for (;;) {
    const rows = evidence.map(({ logits }) =>
      Float32Array.from(logits, (logit, member) => (dropped.has(member) ? 0 : scales[member] * logit)),
    );
    const model = fitLogistic({ rows, width: scales.length, labels, l2 });
    const lowest = Math.min(...model.weights);
    if (!monotone || lowest >= 0)
      return { ...model, weights: model.weights.map((weight, member) => weight * scales[member]) };
    dropped.add(model.weights.indexOf(lowest));
  }
}

export async function fitHead(
  evidence: readonly Evidence[],
  labels: readonly Label[],
  ensemble: EnsembleConfig,
): Promise<Arrays> {
  const config = ensemble.head;
  const members = evidence[0].logits.length;
  const linear = config.linearMargin
    ? fitMargin(evidence, labels, ensemble)
    : { weights: new Float32Array(members), bias: 0 };
  const rows = evidence.map((one) => treeRow(one, config));
  const baseMargins = evidence.map(({ logits }) => linearLogit(linear, Float32Array.from(logits)));
  const monotone = config.monotone ? range(rows[0].length).map((column) => (column < members ? 1 : 0)) : undefined;
  const forest = await trainForest({ rows, labels, baseMargins, monotone }, config.boosting);
  return { ...withPrefix("linear", linearToArrays(linear)), ...withPrefix("forest", forest) };
}

export function openHead(arrays: Arrays, config: HeadConfig): (evidence: Evidence) => number {
  const linear = linearFromArrays(underPrefix("linear", arrays));
  const forest = underPrefix<Forest>("forest", arrays);
  return (evidence) =>
    linearLogit(linear, Float32Array.from(evidence.logits)) + forestMargin(forest, treeRow(evidence, config));
}
