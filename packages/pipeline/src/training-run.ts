import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import {
  assertVacant,
  ConfigError,
  fingerprint,
  type LabelledText,
  type Manifest,
  suggest,
  writeModelFolder,
} from "@kampff/core";
import { prepareForTraining, splitByGroup } from "@kampff/datasets";
import { NORMALISER_VERSION } from "@kampff/text";
import { calibrate, chooseThresholdTexts } from "./calibrate.ts";
import { configure } from "./configure.ts";
import { fitOnce } from "./fit-once.ts";
import type { CommonConfig, DetectorKind, RunOptions, SavedModel } from "./kind.ts";
import { memberFoldersOf } from "./model-facts.ts";
import { readModel } from "./read-model.ts";

export interface RunData {
  train: readonly LabelledText[];
  /** Without these the model is not calibrated, and gives only logits. */
  threshold?: readonly LabelledText[];
}

/** Where a run's files go. Each is given a name that is made from the hash of the run's settings and data. */
export interface Places {
  model(name: string): string;
  /** For what must outlive an interruption. It is deleted when the model is saved. */
  work(name: string): string;
  /** For the members of the run with this work folder. */
  members(workFolder: string): Places;
}

/** Everything side by side in one folder, so that runs can share their members. */
export function placesIn(store: string): Places {
  return {
    model: (name) => join(store, name),
    work: (name) => join(store, `${name}.partial`),
    members: () => placesIn(store),
  };
}

function withhold(
  texts: readonly LabelledText[],
  { share, sources }: CommonConfig["withhold"],
): Record<"seen" | "withheld", LabelledText[]> {
  const present = [...new Set(texts.flatMap(({ source }) => source ?? []))];
  const absent = sources.find((source) => !present.includes(source));
  if (absent !== undefined)
    throw new ConfigError(`withhold.sources: no text has the source "${absent}"${suggest(absent, present)}`);
  const named = texts.filter(({ source }) => sources.includes(source ?? ""));
  const drawn = splitByGroup(texts, { withheld: share, seen: 1 - share }, "withhold").withheld;
  const groups = new Set([...named, ...drawn].map(({ group }) => group));
  return {
    seen: texts.filter(({ group }) => !groups.has(group)),
    withheld: texts.filter(({ group }) => groups.has(group)),
  };
}

function fingerprintTexts(texts: readonly LabelledText[]): string {
  return fingerprint(
    texts.map(({ text, label, group, source, domain, variant }) => [text, label, group, source, domain, variant]),
  );
}

/** Trains and saves one model. A model that is already there, from the same settings and data, is given back as it is. */
export async function runTraining(
  kind: DetectorKind,
  config: CommonConfig,
  data: RunData,
  places: Places,
  options: RunOptions,
): Promise<SavedModel> {
  const { seen, withheld } = withhold(data.train, config.withhold);
  const record: Manifest["data"] = {
    fingerprint: fingerprintTexts(seen),
    texts: seen.length,
    sources: [...new Set(seen.flatMap(({ source }) => source ?? []))].sort(),
  };
  const run = fingerprint([
    kind.name,
    config,
    record,
    fingerprintTexts([...withheld, ...(data.threshold ?? [])]),
    NORMALISER_VERSION,
  ]);
  const name = `${kind.name}-${run.slice(0, 16)}`;
  const [out, workFolder] = [places.model(name), places.work(name)];
  const finished = await readModel(kind, out).catch(() => undefined);
  if (finished?.manifest.run === run) {
    options.reporter.note(`${kind.name} is already trained with these settings and data`);
    return finished;
  }
  assertVacant(out);

  options.reporter.note(`Training ${kind.name} on ${seen.length} texts`);
  const thresholdTexts = data.threshold && chooseThresholdTexts(data.threshold, config.thresholdTexts);
  // Now, so that a place that cannot be written is found before the work is done.
  await mkdir(join(workFolder, ".."), { recursive: true });
  const fitted = await fitOnce(kind, config, {
    ...options,
    texts: () => prepareForTraining(seen),
    withheldTexts: () => prepareForTraining(withheld),
    dataFingerprint: record.fingerprint,
    workFolder,
    trainMember: (member, settings) =>
      runTraining(member, configure(member, settings), data, places.members(workFolder), options),
  });
  const calibration =
    thresholdTexts &&
    (await calibrate({ kind, config, normaliserVersion: NORMALISER_VERSION, ...fitted }, thresholdTexts, options));
  const members = fitted.members?.map(({ manifest }) => ({
    kind: manifest.kind,
    weightsSha256: manifest.weightsSha256,
  }));
  await writeModelFolder(
    out,
    {
      kind: kind.name,
      config,
      normaliserVersion: NORMALISER_VERSION,
      base: fitted.base,
      members,
      data: record,
      run,
      calibration,
    },
    fitted.arrays,
    memberFoldersOf(fitted),
  );
  await rm(workFolder, { recursive: true, force: true });
  return readModel(kind, out);
}
