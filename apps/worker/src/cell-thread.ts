import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { gunzipSync } from "node:zlib";
import { silentReporter } from "@kampff/core";
import { type AblationCell, runCell } from "@kampff/experiments";
import { replying } from "@kampff/threads";
import { registry } from "kampff";
import type { CellReply } from "./jobs.ts";

export interface CellTask {
  cell: AblationCell;
  /** Gzipped `CellData`. */
  data: Uint8Array;
  /** This worker's own. Cells with a member in common train it once. */
  store: string;
  threads?: number;
}

export default replying(async ({ cell, data, store, threads }: CellTask): Promise<CellReply> => {
  const outcome = await runCell(registry, cell, JSON.parse(gunzipSync(data).toString()), {
    store,
    threads,
    reporter: silentReporter,
  });
  const folder = join(store, outcome.model);
  const files: CellReply["files"] = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, file).replaceAll("\\", "/")] = await readFile(file, "base64");
  }
  return { ...outcome, files };
});
