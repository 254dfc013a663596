import { conformalCalibration } from "@kampff/calibration";
import { assertVacant, type Calibration, Document, fingerprint, writeModelFolder } from "@kampff/core";
import { normalisedText, unsupportedReason, wordCount } from "@kampff/text";
import type { RunOptions, SavedModel } from "./kind.ts";
import { logitsOf } from "./logits.ts";
import { calibrationOf, memberFoldersOf } from "./model-facts.ts";

/** Writes a copy of a model, members and all, whose machine thresholds are set on the given human texts. */
export async function calibrateToTexts(
  model: SavedModel,
  texts: readonly string[],
  { out, falsePositiveRate = 0.01, ...options }: RunOptions & { out: string; falsePositiveRate?: number },
): Promise<Calibration> {
  if (!(falsePositiveRate > 0 && falsePositiveRate < 1))
    throw new RangeError("falsePositiveRate must lie between 0 and 1");
  assertVacant(out);
  const before = calibrationOf(model);
  // A copy of a text is no further evidence.
  const distinct = new Map<string, { text: string; words: number }>();
  for (const text of texts) {
    const document = new Document(text, model.normaliserVersion);
    if (!unsupportedReason(document))
      distinct.set(fingerprint([document.get(normalisedText)]), { text, words: document.get(wordCount) });
  }
  const humans = [...distinct.values()];
  if (humans.length < texts.length)
    options.reporter.note(
      `Left out ${texts.length - humans.length} of ${texts.length} texts as unsupported or repeated`,
    );
  const calibrateOn = (logits: readonly number[]): Calibration =>
    conformalCalibration(
      before,
      humans.map(({ words }, index) => ({ words, logit: logits[index] })),
      falsePositiveRate,
    );
  // Too few texts are refused before any is scored.
  calibrateOn(humans.map(() => 0));
  const calibration = calibrateOn(
    await logitsOf(
      model,
      humans.map(({ text }) => text),
      options,
    ),
  );
  const manifest = { ...model.manifest, calibration, run: fingerprint([model.manifest.run, calibration]) };
  await writeModelFolder(out, manifest, model.arrays, memberFoldersOf(model));
  return calibration;
}
