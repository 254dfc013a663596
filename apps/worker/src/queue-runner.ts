import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import {
  cachePath,
  fingerprint,
  jsonArray,
  KampffError,
  Lazy,
  parseJsonArray,
  type Reporter,
  readCached,
  sha256,
  temporaryName,
  writeCached,
  writeFileAtomically,
} from "@kampff/core";
import type { CellData, CellOutcome, CellRunner } from "@kampff/experiments";
import { QueueClient } from "./client.ts";
import { type CellJob, type CellReply, QUEUES } from "./jobs.ts";

/** For the data of a client that was killed. A live one deletes its own. */
const DATA_SECONDS = 7 * 24 * 3600;

async function saveModel(store: string, { model, files }: CellReply): Promise<void> {
  const folder = join(store, basename(model));
  if (existsSync(folder)) return;
  const temporary = temporaryName(folder);
  try {
    for (const [name, contents] of Object.entries(files)) {
      const file = join(temporary, name);
      if (relative(temporary, file).startsWith(".."))
        throw new KampffError(`a worker sent a file outside its model: ${name}`);
      writeFileAtomically(file, Buffer.from(contents, "base64"));
    }
    await rename(temporary, folder);
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}

/** Runs an ablation's cells on the workers of a queue. The data go there once, and the models come back. */
export async function openQueueRunner(
  url: string,
  reporter: Reporter,
): Promise<{ runner: CellRunner; close(): Promise<void> }> {
  const client = await QueueClient.open<CellJob, CellReply>(url, QUEUES.cell, reporter);
  const uploads = new Map<CellData, { hash: string; key: string; sent: Lazy<unknown> }>();

  const runner: CellRunner = async (cell, data, store) => {
    let upload = uploads.get(data);
    if (!upload) {
      const [json, key] = [JSON.stringify(data), `kampff-data:${randomUUID()}`];
      const send = async (): Promise<unknown> =>
        Promise.all([client.workers(), client.redis.set(key, gzipSync(json), "EX", DATA_SECONDS)]);
      upload = { hash: sha256(json), key, sent: new Lazy(send) };
      uploads.set(data, upload);
    }
    // So that a second run sends only the cells that the first did not finish.
    const file = cachePath("cells-1", fingerprint([cell, upload.hash]));
    const earlier = readCached(file);
    const known = earlier && parseJsonArray<CellOutcome>(earlier.outcome);
    if (known && existsSync(join(store, known.model))) return known;

    await upload.sent.get();
    const reply = await client.run({ ...cell, data: upload.key });
    await saveModel(store, reply);
    const outcome = { model: basename(reply.model), logits: reply.logits };
    writeCached(file, { outcome: jsonArray(outcome) });
    return outcome;
  };
  return {
    runner,
    async close() {
      if (client.redis.status === "ready") for (const { key } of uploads.values()) await client.redis.del(key);
      await client.close();
    },
  };
}
