import { type Calibration, KampffError, sum } from "@kampff/core";
import { fitLogistic } from "@kampff/linear";
import { evenOdds } from "./judge.ts";
import { fitLayouts, thresholdsAt } from "./thresholds.ts";
import { type CalibrationText, logitPast, type ScoredText, type Weighted, weighBySource } from "./weights.ts";

/** Share of machine texts that may be called human. */
const MISS_RATE = 0.05;

/** Platt scaling. Each class has the same total weight, which makes the priors equal. */
function fitScale(
  humans: readonly Weighted[],
  machines: readonly Weighted[],
): Pick<Calibration, "slope" | "intercept"> {
  const both = [...humans, ...machines];
  const centre = sum(both.map(({ logit, weight }) => weight * logit)) / 2;
  const spread = Math.sqrt(sum(both.map(({ logit, weight }) => weight * (logit - centre) ** 2)) / 2) || 1;
  // The penalty, a normal prior with deviation 3 on the standardised slope, keeps a small and perfectly separated
  // sample from giving certainty.
  const { weights, bias } = fitLogistic({
    rows: both.map(({ logit }) => Float32Array.of((logit - centre) / spread)),
    width: 1,
    labels: both.map((_, index) => (index < humans.length ? 0 : 1)),
    rowWeights: both.map(({ weight }) => weight),
    l2: 1 / (9 * both.length),
  });
  // A model that ranks these texts backwards must not have its scores run against its verdicts.
  const [slope, atCentre] = weights[0] > 0 ? [weights[0] / spread, bias] : [1e-3 / spread, 0];
  return { slope, intercept: atCentre - slope * centre };
}

/** Fits the probability scale and the thresholds on texts that the model was not trained on. */
export function fitCalibration(texts: readonly CalibrationText[], falsePositiveRate: number): Calibration {
  const classes = [0, 1].map((label) => texts.filter((text) => text.label === label));
  const [humans, machines] = classes.map(weighBySource);
  if (humans.length === 0 || machines.length === 0) {
    throw new KampffError("the threshold texts must include both human and machine texts");
  }
  const scale = fitScale(humans, machines);
  // Where the classes lie far apart, the quantiles alone would give verdicts on the wrong side of even odds.
  return {
    ...scale,
    humanBelow: Math.min(logitPast(machines, MISS_RATE), evenOdds(scale)),
    layouts: fitLayouts(classes[0], "confidence", evenOdds(scale)),
    guarantee: "confidence",
    falsePositiveRate,
    humanTexts: humans.length,
    machineTexts: machines.length,
  };
}

/** The same scores, with machine thresholds from a user's own human texts by split conformal prediction. */
export function conformalCalibration(
  calibration: Calibration,
  humans: readonly Omit<ScoredText, "source">[],
  falsePositiveRate: number,
): Calibration {
  const layouts = fitLayouts(humans, "conformal", evenOdds(calibration));
  const own: Calibration = {
    ...calibration,
    layouts,
    guarantee: "conformal",
    falsePositiveRate,
    humanTexts: humans.length,
  };
  if (thresholdsAt(own, falsePositiveRate)) return own;
  throw new KampffError(
    `a false-positive rate of ${falsePositiveRate} takes at least ${Math.ceil(1 / falsePositiveRate - 1 - 1e-9)} different human texts, and there are ${humans.length}; add texts or ask for a higher rate`,
  );
}
