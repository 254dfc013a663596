export { trialsNeeded } from "./binomial.ts";
export * from "./fit-calibration.ts";
export * from "./judge.ts";
export { lowestRate } from "./thresholds.ts";
export type { CalibrationText } from "./weights.ts";
