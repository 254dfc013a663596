import { fitCalibration, lowestRate, trialsNeeded } from "@kampff/calibration";
import { type Calibration, Document, fixedSample, KampffError, type LabelledText } from "@kampff/core";
import { unsupportedReason, wordCount } from "@kampff/text";
import type { CommonConfig, Model, RunOptions } from "./kind.ts";
import { logitsOf } from "./logits.ts";

export function chooseThresholdTexts(
  texts: readonly LabelledText[],
  limits: CommonConfig["thresholdTexts"],
): LabelledText[] {
  const supported = texts.filter(({ text }) => !unsupportedReason(new Document(text)));
  const [humans, machines] = [0, 1].map((label) => supported.filter((text) => text.label === label));
  if (humans.length === 0 || machines.length === 0) {
    throw new KampffError(
      `thresholds need both classes, but the groups kept for them hold ${humans.length} human and ${machines.length} machine texts`,
    );
  }
  return [...fixedSample(humans, limits.human), ...fixedSample(machines, limits.machine)];
}

export async function calibrate(
  model: Model,
  texts: readonly LabelledText[],
  options: RunOptions,
): Promise<Calibration> {
  const { falsePositiveRate } = model.config;
  const logits = await logitsOf(
    model,
    texts.map(({ text }) => text),
    options,
  );
  const scored = texts.map(({ text, label, source }, index) => ({
    label,
    source,
    logit: logits[index],
    words: new Document(text).get(wordCount),
  }));
  const calibration = fitCalibration(scored, falsePositiveRate);
  if (lowestRate(calibration) > falsePositiveRate) {
    options.reporter.note(
      `Warning: ${calibration.humanTexts} human threshold texts cannot show a false-positive rate of ${falsePositiveRate} ` +
        `(that takes at least ${trialsNeeded(falsePositiveRate)}), so this model will never say "machine". ` +
        "Add texts or raise falsePositiveRate.",
    );
  }
  return calibration;
}
