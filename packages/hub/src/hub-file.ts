import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DownloadError, type Reporter, userCacheFolder, writeFileAtomically } from "@kampff/core";
import { downloadOnce } from "./download.ts";
import { hubEndpoint, hubRequest } from "./hub-request.ts";

export interface HubFile {
  repository: string;
  /** A commit hash, so that a cached copy is never out of date. */
  revision: string;
  file: string;
}

/** The path that Hugging Face's own clients use, so that one copy serves both. */
export function cachedPath(repository: string, ...parts: string[]): string {
  const hub = process.env.HF_HUB_CACHE || join(process.env.HF_HOME || join(userCacheFolder(), "huggingface"), "hub");
  return join(hub, `models--${repository.replaceAll("/", "--")}`, ...parts);
}

export function urlOf({ repository, revision, file }: HubFile): string {
  return `${hubEndpoint()}/${repository}/resolve/${revision}/${file}`;
}

export function snapshotPath({ repository, revision, file }: HubFile): string {
  return cachedPath(repository, "snapshots", revision, file);
}

/** The local path of a model's file. It is downloaded and verified first if it is not in the cache. */
export function hubFile(wanted: HubFile, reporter?: Reporter): Promise<string> {
  return downloadOnce(urlOf(wanted), snapshotPath(wanted), `${wanted.repository}/${wanted.file}`, reporter);
}

/** The commit that a branch stood at when it was first asked for, so that results do not change between runs. */
export async function hubRevision(repository: string, branch: string): Promise<string> {
  const known = cachedPath(repository, "refs", branch);
  if (existsSync(known)) return readFileSync(known, "utf8").trim();
  const url = urlOf({ repository, revision: branch, file: "config.json" });
  const commit = (await hubRequest(url, { method: "HEAD" })).response.headers.get("x-repo-commit") ?? "";
  if (!/^[0-9a-f]{40}$/.test(commit)) throw new DownloadError(url, "the server named no commit");
  writeFileAtomically(known, commit);
  return commit;
}
