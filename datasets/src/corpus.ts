import { existsSync } from "node:fs";
import { join } from "node:path";
import { collect, InputError, type LabelledText, readJsonFile } from "@kampff/core";
import { z } from "zod";
import { readLabelled } from "./read-labelled.ts";
import { splitByGroup } from "./split.ts";

const OPEN_TERMS = ["permissive", "share-alike"];
const MANIFEST_FILE = "manifest.json";

export const CORPUS_SPLITS = ["train", "select", "threshold", "report"] as const;
export type CorpusSplit = (typeof CORPUS_SPLITS)[number];

const manifestSchema = z.object({ files: z.array(z.object({ file: z.string(), terms: z.string().optional() })) });

export function isCorpus(folder: string): boolean {
  return existsSync(join(folder, MANIFEST_FILE)) && existsSync(join(folder, "corpus"));
}

/**
 * The corpus by its fixed rule. `train` is the openly licensed files under corpus/. The other files there, less every
 * group that occurs in `train`, go in equal thirds to `select`, `threshold` and `report`. Nothing else is read.
 */
export async function readCorpus(folder: string): Promise<Record<CorpusSplit, LabelledText[]>> {
  const listing = join(folder, MANIFEST_FILE);
  const manifest = readJsonFile(listing, manifestSchema, (cause) => new InputError(listing, cause));
  const files = manifest.files.filter(({ file }) => file.startsWith("corpus/"));
  const read = (open: boolean): Promise<LabelledText[]> => {
    const chosen = files.filter(({ terms }) => OPEN_TERMS.includes(terms ?? "") === open);
    return collect(readLabelled(chosen.map(({ file }) => join(folder, file))));
  };
  const [train, others] = await Promise.all([read(true), read(false)]);
  const trainGroups = new Set(train.map(({ group }) => group));
  const unseen = others.filter(({ group }) => !trainGroups.has(group));
  return { train, ...splitByGroup(unseen, { select: 1, threshold: 1, report: 1 }, "unseen") };
}
