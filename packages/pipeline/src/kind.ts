import type { Arrays, LabelledText, LoadOptions, Manifest, Reporter, RuntimeOptions, Scorer } from "@kampff/core";
import { z } from "zod";

/** Machine texts only set a 5% quantile and a slope. Human texts set the far tail. */
const THRESHOLD_TEXTS = { human: null, machine: 1500 };

/** The settings that every detector's schema extends. */
export const commonSchema = z.strictObject({
  seed: z.int(),
  /** The most human texts that may be called machine, as a share, at 95% confidence. */
  falsePositiveRate: z.number().gt(0).lt(1),
  /** Training groups that are left unseen, so that an ensemble can fit its head on them. */
  withhold: z.strictObject({ share: z.number().min(0).lt(1), sources: z.array(z.string()) }),
  /** The most texts of each class that are scored to set the thresholds. Null for all. */
  thresholdTexts: z
    .strictObject({ human: z.int().min(1).nullable(), machine: z.int().min(1).nullable() })
    .default(THRESHOLD_TEXTS),
});

export type CommonConfig = z.infer<typeof commonSchema>;

export const COMMON_DEFAULTS: CommonConfig = {
  seed: 1,
  falsePositiveRate: 0.01,
  withhold: { share: 0, sources: [] },
  thresholdTexts: THRESHOLD_TEXTS,
};

/** What training produces. */
export interface Fitted {
  arrays: Arrays;
  base?: Manifest["base"];
  members?: SavedModel[];
}

export interface Model<Config extends CommonConfig = CommonConfig> extends Fitted {
  kind: DetectorKind<Config>;
  config: Config;
  normaliserVersion: number;
}

export interface SavedModel<Config extends CommonConfig = CommonConfig> extends Model<Config> {
  folder: string;
  manifest: Manifest;
}

export interface RunOptions {
  threads?: number;
  reporter: Reporter;
}

export interface FitContext extends RunOptions {
  /** Normalised texts to learn from. */
  texts(): LabelledText[];
  /** The same for the groups that `withhold` keeps from members. */
  withheldTexts(): LabelledText[];
  /** Identifies `texts`, as a model folder records it. */
  dataFingerprint: string;
  /** Belongs to this configuration and data, and outlives an interruption. */
  workFolder: string;
  /** Trains another detector on the same data. */
  trainMember(kind: DetectorKind, config: unknown): Promise<SavedModel>;
}

/** All that a detector package has to write. Loading, saving, refusing texts and calibrating are done for it. */
export interface DetectorKind<Config extends CommonConfig = CommonConfig> {
  /** The package's name. */
  name: string;
  schema: z.ZodType<Config>;
  presets: { default: Config; paper: Config };
  /** Where the shipped model lies. */
  shippedFolder: string;
  /** The detectors that can be members of this one. */
  memberKinds?: Registry;
  fit(config: Config, context: FitContext): Promise<Fitted>;
  /** Checks and fetches what the model needs. Work that is slow should wait for the first text. */
  open(model: Model<Config>, options: LoadOptions & RuntimeOptions): Promise<Scorer>;
  /** A quicker way to the logits of many supported texts than opening the model. */
  logits?(model: Model<Config>, texts: readonly string[], options: RunOptions): Promise<number[]>;
}

export type Registry = readonly DetectorKind[];
