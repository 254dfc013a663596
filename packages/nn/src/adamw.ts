// Loshchilov and Hutter, Decoupled Weight Decay Regularization (2019), with PyTorch's constants.
import { sum } from "@kampff/core";
import { dotRow } from "@kampff/linear";
import type { Parameters } from "./parameters.ts";

const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

export interface AdamWStep {
  /** Counted from 1. */
  step: number;
  rate: number;
  weightDecay: number;
  /** Multiplies the gradient. */
  clip: number;
}

/** Updates one parameter and its two moments in place. */
export function adamWUpdate(
  values: Float32Array,
  gradient: Float32Array,
  firstMoment: Float32Array,
  secondMoment: Float32Array,
  { step, rate, weightDecay, clip }: AdamWStep,
): void {
  const stepSize = rate / (1 - BETA1 ** step);
  const secondCorrection = 1 / (1 - BETA2 ** step);
  const kept = 1 - rate * weightDecay;
  for (let i = 0; i < values.length; i++) {
    const slope = clip * gradient[i];
    const first = BETA1 * firstMoment[i] + (1 - BETA1) * slope;
    const second = BETA2 * secondMoment[i] + (1 - BETA2) * slope * slope;
    firstMoment[i] = first;
    secondMoment[i] = second;
    values[i] = kept * values[i] - (stepSize * first) / (Math.sqrt(second * secondCorrection) + EPSILON);
  }
}

/** The length of all the gradients together, as one vector. */
export function jointNorm(gradients: Parameters): number {
  return Math.sqrt(sum(Object.values(gradients).map(({ data }) => dotRow(data, data))));
}

/** What to multiply gradients of this joint norm by, so that it is at most `limit`. */
export function clipFactor(norm: number, limit: number): number {
  return Math.min(1, limit / norm);
}
