import { z } from "zod";

export const trainingSchema = z.strictObject({
  epochs: z.int().min(0),
  batchSize: z.int().min(1),
  rate: z.number().positive(),
  /** What the rate does after its warm-up. */
  schedule: z.enum(["constant", "linear", "cosine"]),
  /** Share of the steps over which the rate rises from zero. */
  warmup: z.number().min(0).max(1),
  weightDecay: z.number().min(0),
  clipNorm: z.number().positive(),
  /** Steps between validations. There is always one at the start and one at the end. */
  validateEvery: z.int().min(1),
  /** Stop after this many validations without a new best. Null never stops early. */
  patience: z.int().min(1).nullable(),
  /** The weights with the lowest validation loss, the final ones, or the mean of those after each step of the last half. */
  keep: z.enum(["best", "last", "average"]),
});

export type TrainingConfig = z.infer<typeof trainingSchema>;

/** The learning rate for a step counted from 0. */
export function rateAt(
  step: number,
  totalSteps: number,
  { rate, schedule, warmup }: Pick<TrainingConfig, "rate" | "schedule" | "warmup">,
): number {
  const warmupSteps = Math.floor(warmup * totalSteps);
  if (step < warmupSteps) return (rate * (step + 1)) / warmupSteps;
  const progress = (step - warmupSteps) / (totalSteps - warmupSteps);
  return rate * { constant: 1, linear: 1 - progress, cosine: (1 + Math.cos(Math.PI * progress)) / 2 }[schedule];
}
