import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  DownloadError,
  describeError,
  fingerprint,
  type Reporter,
  readSafetensorsHeader,
  type SafetensorsEntry,
  safetensorsHeader,
  sha256,
  stderrReporter,
  sum,
  writeFileAtomically,
} from "@kampff/core";
import { bytesAt, fetchMetadata } from "./download.ts";
import { cachedPath, type HubFile, snapshotPath, urlOf } from "./hub-file.ts";

/** Past this share of a file, the whole is worth having, since other programs can use it too. */
const MAX_SHARE = 0.8;
/** Room for the header of a file with thousands of tensors. */
const HEADER_BYTES = 2 ** 19;

async function fetchHeader(url: string, size: number): Promise<Map<string, SafetensorsEntry> | undefined> {
  const opening = await buffer(bytesAt(url, 0, Math.min(size, HEADER_BYTES)));
  try {
    return readSafetensorsHeader((start, end) => opening.subarray(start, end), size);
  } catch {
    return undefined;
  }
}

/**
 * Downloads only the named tensors of a safetensors file, each to a file of its own, and verifies them by their SHA-256.
 * Gives those files, or undefined where the whole file is already here or would serve better.
 */
export async function hubTensors(
  wanted: HubFile,
  hashes: Record<string, string>,
  reporter: Reporter = stderrReporter,
): Promise<string[] | undefined> {
  if (existsSync(snapshotPath(wanted))) return undefined;
  const tensors = Object.entries(hashes).map(([name, hash]) => ({
    name,
    hash,
    path: cachedPath(wanted.repository, "kampff-tensors", fingerprint([name, hash])),
  }));
  const missing = tensors.filter(({ path }) => !existsSync(path));
  if (missing.length === 0) return tensors.map(({ path }) => path);

  const url = urlOf(wanted);
  const { size } = await fetchMetadata(url);
  const header = [...((await fetchHeader(url, size)) ?? [])];
  // A checkpoint with a task head puts a prefix on the names.
  const parts = missing.flatMap((tensor) => {
    const [, entry] = header.find(([stored]) => `.${stored}`.endsWith(`.${tensor.name}`)) ?? [];
    return entry ? { ...tensor, ...entry } : [];
  });
  const total = sum(parts.map(({ start, end }) => end - start));
  if (parts.length < missing.length || total > MAX_SHARE * size) return undefined;

  const task = reporter.task(
    `Downloading the layers in use of ${wanted.repository} (${Math.round(total / 1e6)} MB)`,
    total,
  );
  let received = 0;
  for (const { name, hash, path, dtype, shape, start, end } of parts) {
    const head = safetensorsHeader([{ name, dtype, shape, bytes: end - start }]);
    const contents = Buffer.concat([head], head.length + end - start);
    let at = head.length;
    for await (const chunk of bytesAt(url, start, end)) {
      contents.set(chunk, at);
      at += chunk.length;
      received += chunk.length;
      task.update(received);
    }
    if (sha256(contents.subarray(head.length)) !== hash)
      throw new DownloadError(url, `${name} is not what the model was trained on`);
    try {
      writeFileAtomically(path, contents);
    } catch (error) {
      throw new DownloadError(url, `cannot write ${path}: ${describeError(error)}`);
    }
  }
  task.finish();
  return tensors.map(({ path }) => path);
}
