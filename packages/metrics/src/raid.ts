// The scoring of the RAID benchmark (Dugan et al., 2024), as in liamdugan/raid at d1b12c0.
import { groupBy, sum } from "@kampff/core";
import { auroc } from "./roc.ts";

const TOLERANCE = 0.0005;
const MAX_TRIES = 50;
const SLICE_KEYS = ["domain", "model", "decoding", "repetition_penalty", "attack"] as const;

export type RaidRow = Record<(typeof SLICE_KEYS)[number], string> & { score: number };

export interface RaidThreshold {
  threshold: number;
  falsePositiveRate: number;
}

export interface RaidSlice extends Omit<RaidRow, "score"> {
  /** By target false-positive rate. Null where a domain of the slice could not be brought down to it. */
  accuracy: Record<string, { tp: number; fn: number; accuracy: number } | null>;
  auroc: number;
}

/** RAID searches for its threshold by steps, so it is near the quantile but not equal to it. */
function raidThreshold(humanScores: readonly number[], target: number): RaidThreshold {
  const at = (threshold: number): RaidThreshold => ({
    threshold,
    // As one less the accuracy, which rounds as the reference does.
    falsePositiveRate: 1 - humanScores.filter((score) => score < threshold).length / humanScores.length,
  });
  const tried: RaidThreshold[] = [];
  let [threshold, step, lastGap] = [sum(humanScores) / humanScores.length, 0.5, 0];
  while (tried.length < MAX_TRIES) {
    const current = at(threshold);
    const gap = target - current.falsePositiveRate;
    if (Math.abs(gap) <= TOLERANCE) return current;
    tried.push(current);
    if (lastGap !== 0 && gap < 0 !== lastGap < 0) step *= -0.5;
    else if (lastGap !== 0 && Math.abs(gap) - Math.abs(lastGap) > 0.01) step *= -1;
    threshold += step;
    lastGap = gap;
  }
  const flagging = tried
    .filter(({ falsePositiveRate }) => falsePositiveRate > 0)
    .sort((a, b) => b.falsePositiveRate - a.falsePositiveRate || a.threshold - b.threshold);
  return flagging.find(({ falsePositiveRate }) => falsePositiveRate <= target) ?? flagging.at(-1) ?? tried[0];
}

/** Every combination of the five keys, each of which may be "all". Human rows have the model "human". */
export function evaluateRaid(
  rows: readonly RaidRow[],
  targets: readonly number[] = [0.05, 0.01],
): { thresholds: Record<string, Record<string, RaidThreshold>>; slices: RaidSlice[] } {
  const humans = rows.filter(({ model }) => model === "human");
  const humansOf = groupBy(humans, ({ domain }) => domain).set("all", humans);
  const domains = [...new Set(rows.map(({ domain }) => domain))];
  const thresholdsFor = (target: number): Record<string, RaidThreshold> =>
    Object.fromEntries(
      domains.map((domain) => {
        const scores = humansOf.get(domain)?.flatMap(({ attack, score }) => (attack === "none" ? score : [])) ?? [];
        if (scores.length === 0)
          throw new RangeError(`the domain "${domain}" has no unattacked human row to set its threshold by`);
        return [domain, raidThreshold(scores, target)];
      }),
    );
  const thresholds = Object.fromEntries(targets.map((target) => [target, thresholdsFor(target)]));

  function measure(own: readonly RaidRow[], keys: Omit<RaidRow, "score">): RaidSlice {
    const accuracy = targets.map((target) => {
      const set = thresholds[target];
      const missed = (keys.domain === "all" ? domains : [keys.domain]).some(
        (domain) => set[domain].falsePositiveRate > target + TOLERANCE,
      );
      const tp = own.filter(({ score, domain }) => score >= set[domain].threshold).length;
      return [target, missed ? null : { tp, fn: own.length - tp, accuracy: tp / own.length }];
    });
    const both = [...(humansOf.get(keys.domain) ?? []), ...own];
    const area = auroc(
      both.map(({ model }) => (model === "human" ? 0 : 1)),
      both.map(({ score }) => score),
    );
    return { ...keys, accuracy: Object.fromEntries(accuracy), auroc: area };
  }

  function slicesOf(
    own: readonly RaidRow[],
    chosen: Partial<RaidRow>,
    [key, ...rest]: readonly (typeof SLICE_KEYS)[number][],
  ): RaidSlice[] {
    if (key === undefined) return [measure(own, chosen as RaidRow)];
    return [["all", own] as const, ...groupBy(own, (row) => row[key])].flatMap(([value, some]) =>
      slicesOf(some, { ...chosen, [key]: value }, rest),
    );
  }
  const machines = rows.filter(({ model }) => model !== "human");
  return { thresholds, slices: machines.length > 0 ? slicesOf(machines, {}, SLICE_KEYS) : [] };
}
