import { z } from "zod";

export const FORMAT_VERSION = 2;

/** The machine thresholds for texts of at least `fromWords`. Rates rise, and each is shown for the logit in its place. */
const bandSchema = z
  .object({ fromWords: z.number(), rates: z.array(z.number()), logits: z.array(z.number()) })
  .refine(({ rates, logits }) => rates.length === logits.length, "there must be a logit for each rate");

const calibrationSchema = z.object({
  /** score = sigmoid(slope * logit + intercept) */
  slope: z.number(),
  intercept: z.number(),
  humanBelow: z.number(),
  /** Ways to divide texts by length, finest first. A rate uses the first in which every band can show it. */
  layouts: z.array(z.array(bandSchema).min(1)),
  /** A rate is a 95% upper bound, or a conformal bound on the chance for one more text like the user's. */
  guarantee: z.enum(["confidence", "conformal"]),
  /** The rate that is used unless another is asked for. */
  falsePositiveRate: z.number(),
  humanTexts: z.number(),
  machineTexts: z.number(),
});

const manifestSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  kind: z.string(),
  config: z.record(z.string(), z.unknown()),
  normaliserVersion: z.number(),
  /** SHA-256 of each tensor and file of the base checkpoint that the model uses. */
  base: z.object({ name: z.string(), revision: z.string(), sha256: z.record(z.string(), z.string()) }).optional(),
  /** An ensemble's members in the order of its head's columns, each with the SHA-256 of its weights file. */
  members: z.array(z.object({ kind: z.string(), weightsSha256: z.string() })).optional(),
  data: z.object({ fingerprint: z.string(), texts: z.number(), sources: z.array(z.string()) }),
  /** Hash of the settings and all the data, by which a repeated `train` knows that its work is done. */
  run: z.string(),
  /** A parser has none, nor has an ablation's cell. */
  calibration: calibrationSchema.optional(),
  weightsSha256: z.string(),
});

export type Band = z.infer<typeof bandSchema>;
export type Calibration = z.infer<typeof calibrationSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

const format1 = z.looseObject({
  formatVersion: z.literal(1),
  calibration: z.looseObject({ machineAbove: z.number().nullable(), falsePositiveRate: z.number() }).optional(),
});

/** Format 1 has one machine threshold, for one rate and all lengths. */
function migrate(json: unknown): unknown {
  const { data: old } = format1.safeParse(json);
  if (!old) return json;
  const { calibration } = old;
  if (!calibration) return { ...old, formatVersion: 2 };
  const band = { fromWords: 0, rates: [calibration.falsePositiveRate], logits: [calibration.machineAbove] };
  const layouts = calibration.machineAbove === null ? [] : [[band]];
  return { ...old, formatVersion: 2, calibration: { ...calibration, guarantee: "confidence", layouts } };
}

/** Reads the contents of a model.json of any released format. */
export function parseManifest(json: unknown): z.ZodSafeParseResult<Manifest> {
  return manifestSchema.safeParse(migrate(json));
}
