import { type Band, type Calibration, sum } from "@kampff/core";
import { upperBound } from "./binomial.ts";
import { logitPast, type ScoredText, weighBySource } from "./weights.ts";

/** Where each length band starts, in words. Short human texts score higher than long ones. */
const LAYOUTS = [[0, 100, 200], [0]];
/** Past 50 texts above the threshold, steps are this far apart, which keeps the table short. */
const STEP = 1.02;

/** For a count of human texts that may lie above the threshold: the rate that this shows, and the threshold. */
type Step = (above: number) => { rate: number; logit: number } | undefined;

function stepsOf(humans: readonly ScoredText[], guarantee: Calibration["guarantee"]): Step {
  const falling = weighBySource(humans).reverse();
  if (guarantee === "conformal") {
    // One more text of the same kind is as likely to take any of the n + 1 places among these.
    return (above) => falling[above] && { rate: (above + 1) / (falling.length + 1), logit: falling[above].logit };
  }
  // Kish's effective sample size: unequal weights leave less evidence than the count suggests.
  const trials = humans.length && Math.floor(1e-6 + 1 / sum(falling.map(({ weight }) => weight ** 2)));
  return (above) =>
    above < trials ? { rate: upperBound(above, trials), logit: logitPast(falling, above / trials) } : undefined;
}

/** Machine thresholds for every rate that some human texts can show. None is below `floor`. */
export function fitLayouts(
  humans: readonly ScoredText[],
  guarantee: Calibration["guarantee"],
  floor: number,
): Band[][] {
  return LAYOUTS.map((starts) =>
    starts.map((fromWords, index) => {
      const own = humans.filter(({ words }) => words >= fromWords && !(words >= starts[index + 1]));
      const [band, stepAt]: [Band, Step] = [{ fromWords, rates: [], logits: [] }, stepsOf(own, guarantee)];
      for (let above = 0, step = stepAt(0); step; step = stepAt(above)) {
        band.rates.push(step.rate);
        band.logits.push(Math.max(step.logit, floor));
        if (step.logit <= floor) break;
        above = Math.max(above + 1, Math.floor(above * STEP));
      }
      return band;
    }),
  );
}

/** The logit that a text of each length must exceed to be called machine, or undefined if the rate cannot be shown. */
export function thresholdsAt({ layouts }: Calibration, rate: number): ((words: number) => number) | undefined {
  const bands = layouts
    .find((layout) => layout.every(({ rates }) => rates[0] <= rate))
    ?.map(({ fromWords, rates, logits }) => ({ fromWords, logit: logits[rates.findLastIndex((one) => one <= rate)] }));
  return bands && ((words) => (bands.findLast(({ fromWords }) => words >= fromWords) ?? bands[0]).logit);
}

/** Infinite if the model has no machine thresholds at all. */
export function lowestRate({ layouts }: Calibration): number {
  return Math.min(
    ...layouts.map((layout) => Math.max(...layout.map(({ rates }) => rates[0] ?? Number.POSITIVE_INFINITY))),
  );
}
