import { existsSync, readdirSync } from "node:fs";
import { cp, readFile, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { describeIssues } from "./config.ts";
import { describeError, ModelError } from "./errors.ts";
import { temporaryName, writeFileAtomically } from "./files.ts";
import { sha256 } from "./hash.ts";
import { FORMAT_VERSION, type Manifest, parseManifest } from "./manifest.ts";
import { type Arrays, decodeSafetensors, encodeSafetensors } from "./safetensors.ts";

const MANIFEST_FILE = "model.json";
const WEIGHTS_FILE = "weights.safetensors";

export interface StoredModel {
  folder: string;
  manifest: Manifest;
  arrays: Arrays;
}

export function memberFolder(folder: string, kind: string): string {
  return join(folder, "members", kind);
}

export async function readManifest(folder: string): Promise<Manifest> {
  let json: { formatVersion?: number } | null;
  try {
    json = JSON.parse(await readFile(join(folder, MANIFEST_FILE), "utf8"));
  } catch (error) {
    throw new ModelError(folder, `cannot read ${MANIFEST_FILE}: ${describeError(error)}`);
  }
  const version = json?.formatVersion ?? 0;
  if (version > FORMAT_VERSION) {
    throw new ModelError(
      folder,
      `format ${version} is newer than this release reads (${FORMAT_VERSION}); update Kampff`,
    );
  }
  const parsed = parseManifest(json);
  if (!parsed.success) throw new ModelError(folder, `${MANIFEST_FILE} is damaged: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

export async function readModelFolder(folder: string): Promise<StoredModel> {
  const manifest = await readManifest(folder);
  const bytes = await readFile(join(folder, WEIGHTS_FILE)).catch((error) => {
    throw new ModelError(folder, `cannot read ${WEIGHTS_FILE}: ${describeError(error)}`);
  });
  if (sha256(bytes) !== manifest.weightsSha256) {
    throw new ModelError(
      folder,
      `${WEIGHTS_FILE} is cut short or altered: its SHA-256 is not the one in ${MANIFEST_FILE}`,
    );
  }
  return { folder, manifest, arrays: decodeSafetensors(bytes) };
}

/** For use before training, so that hours are not spent on a model that cannot be saved. */
export function assertVacant(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new ModelError(folder, "this folder already holds something else; choose another or delete it");
}

/** Writes under a temporary name and renames, so `folder` is whole or absent. It must not hold anything yet. */
export async function writeModelFolder(
  folder: string,
  manifest: Omit<Manifest, "formatVersion" | "weightsSha256">,
  arrays: Arrays,
  memberFolders: Record<string, string> = {},
): Promise<void> {
  const temporary = temporaryName(resolve(folder));
  const weights = encodeSafetensors(arrays);
  const whole: Manifest = { formatVersion: FORMAT_VERSION, ...manifest, weightsSha256: sha256(weights) };
  try {
    writeFileAtomically(join(temporary, WEIGHTS_FILE), weights);
    for (const [kind, source] of Object.entries(memberFolders)) {
      await cp(source, memberFolder(temporary, kind), { recursive: true, dereference: true });
    }
    // Last, so that what a killed save leaves behind does not load.
    writeFileAtomically(join(temporary, MANIFEST_FILE), `${JSON.stringify(whole, null, 2)}\n`);
    await rename(temporary, folder);
  } catch (error) {
    await rm(temporary, { recursive: true, force: true });
    throw new ModelError(folder, `cannot save the model: ${describeError(error)}`);
  }
}
