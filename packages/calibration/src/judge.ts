import { type Calibration, KampffError, type ScoredResult } from "@kampff/core";
import { sigmoid } from "@kampff/linear";
import { lowestRate, thresholdsAt } from "./thresholds.ts";

type Scale = Pick<Calibration, "slope" | "intercept">;

export type Judge = (logit: number, words: number) => Pick<ScoredResult, "verdict" | "score">;

export function logOdds({ slope, intercept }: Scale, logit: number): number {
  return slope * logit + intercept;
}

/** The logit whose score is 0.5. */
export function evenOdds({ slope, intercept }: Scale): number {
  return -intercept / slope;
}

function unsupportedRate(calibration: Calibration, rate: number): KampffError {
  const lowest = lowestRate(calibration);
  const most = Number.isFinite(lowest) ? `; the lowest that it can show is ${Math.ceil(lowest * 1e5) / 1e5}` : "";
  return new KampffError(
    `this model's thresholds, from ${calibration.humanTexts} human texts, cannot show a false-positive rate of ${rate}${most}. Run kampff calibrate on more texts`,
  );
}

/** A rate that is asked for must be one that the thresholds can show. A model that cannot show its own never says "machine". */
export function judgeAt(calibration: Calibration, rate?: number): Judge {
  if (rate !== undefined && !(rate > 0 && rate < 1)) throw new RangeError("falsePositiveRate must lie between 0 and 1");
  const threshold = thresholdsAt(calibration, rate ?? calibration.falsePositiveRate);
  if (!threshold && rate !== undefined) throw unsupportedRate(calibration, rate);
  return (logit, words) => {
    const score = sigmoid(logOdds(calibration, logit));
    if (threshold && logit > threshold(words)) return { verdict: "machine", score };
    return { verdict: logit < calibration.humanBelow ? "human" : "uncertain", score };
  };
}
