import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type FileHandle, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { DownloadError, describeError, type Reporter, stderrReporter, temporaryName } from "@kampff/core";
import { hubRequest } from "./hub-request.ts";

const MAX_REDIRECTS = 5;
const MAX_ATTEMPTS = 3;
const ABANDONED_AFTER_MS = 3600_000;

interface Metadata {
  /** SHA-256 for a large file, or git's SHA-1 for a small one. */
  hash: string;
  size: number;
}

export async function fetchMetadata(url: string, redirectsLeft = MAX_REDIRECTS): Promise<Metadata> {
  const { headers } = (await hubRequest(url, { method: "HEAD", redirect: "manual" })).response;
  const location = headers.get("location");
  // A redirect within the Hub leads to the facts. One to its storage carries them in x-linked headers.
  if (
    location &&
    !headers.has("x-linked-etag") &&
    new URL(location, url).origin === new URL(url).origin &&
    redirectsLeft > 0
  ) {
    return fetchMetadata(new URL(location, url).href, redirectsLeft - 1);
  }
  const hash = /"([0-9a-f]{64}|[0-9a-f]{40})"/.exec(headers.get("x-linked-etag") ?? headers.get("etag") ?? "")?.[1];
  const size = Number(headers.get("x-linked-size") ?? headers.get("content-length"));
  if (!hash || !size) throw new DownloadError(url, "the server gave no hash and size to verify it by");
  return { hash, size };
}

/** Bytes `start` to `end` of a file. A transfer that breaks goes on from where it stopped. */
export async function* bytesAt(url: string, start: number, end: number): AsyncGenerator<Uint8Array> {
  for (let at = start, attempt = 1; at < end; attempt++) {
    try {
      const { response, chunks } = await hubRequest(url, { headers: { range: `bytes=${at}-${end - 1}` } });
      let unwanted = response.status === 206 ? 0 : at; // a server may ignore the range and send everything
      for await (const chunk of chunks()) {
        const fresh = chunk.subarray(unwanted, unwanted + end - at);
        unwanted = Math.max(0, unwanted - chunk.length);
        at += fresh.length;
        yield fresh;
        if (at === end) return;
      }
      throw new DownloadError(url, `it ended after ${at - start} of ${end - start} bytes`);
    } catch (error) {
      if (!(error instanceof DownloadError) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

async function transfer(
  url: string,
  { hash, size }: Metadata,
  target: FileHandle,
  progress: (bytes: number) => void,
): Promise<void> {
  const digest = hash.length === 64 ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  let received = 0;
  for await (const chunk of bytesAt(url, 0, size)) {
    await target.writeFile(chunk);
    digest.update(chunk);
    received += chunk.length;
    progress(received);
  }
  if (digest.digest("hex") !== hash) throw new DownloadError(url, "what arrived does not match the server's hash");
}

/** Deletes what killed downloads of this file left behind. */
async function removeAbandoned(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (!name.startsWith(`${basename(path)}.`) || !name.endsWith(".tmp")) continue;
    const leftover = join(dirname(path), name);
    const changedAt = (await stat(leftover).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt > ABANDONED_AFTER_MS) await rm(leftover, { force: true });
  }
}

/** Downloads and verifies a Hub file unless `path` is there already, and returns `path`. */
export async function downloadOnce(
  url: string,
  path: string,
  label: string,
  reporter: Reporter = stderrReporter,
): Promise<string> {
  if (existsSync(path)) return path;
  const metadata = await fetchMetadata(url);
  const size = metadata.size < 1e6 ? `${Math.ceil(metadata.size / 1e3)} kB` : `${Math.round(metadata.size / 1e6)} MB`;
  const task = reporter.task(`Downloading ${label} (${size})`, metadata.size);
  const temporary = temporaryName(path);
  try {
    await mkdir(dirname(path), { recursive: true });
    await removeAbandoned(path);
    const target = await open(temporary, "wx");
    try {
      await transfer(url, metadata, target, task.update);
      await target.sync();
    } finally {
      await target.close();
    }
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error instanceof DownloadError
      ? error
      : new DownloadError(url, `cannot write ${path}: ${describeError(error)}`);
  }
  task.finish();
  return path;
}
