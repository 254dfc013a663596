import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { allEnded, type Detector, type LoadOptions, type Result, sum } from "@kampff/core";
import { assertTexts, identityOf, openDetector, type SavedModel } from "@kampff/pipeline";
import { Threads } from "@kampff/threads";
import { detectInTasks } from "./tasks.ts";
import type { DetectTask, WorkerData } from "./worker.ts";

/** Each worker holds its own copy of the model. Further cores go to the kernels inside each. */
const MAX_WORKERS = 4;
/** Characters in one call below which starting workers costs more than it saves. */
const POOL_WORTH = { neural: 60_000, other: 3_000_000 };

export interface ThreadOptions extends LoadOptions {
  /** Never score on the calling thread, as a server needs. */
  background?: boolean;
}

function isNeural({ config, base, members = [] }: SavedModel): boolean {
  return base !== undefined || "training" in config || members.some(isNeural);
}

/** Scores a few texts on the calling thread, and many on workers. Both give the same numbers. */
export async function openThreadedDetector(model: SavedModel, options: ThreadOptions): Promise<Detector> {
  const { threads = availableParallelism(), checkpoint, precision, background = false } = options;
  if (!Number.isInteger(threads) || threads < 1) throw new RangeError("threads must be a whole number above 0");
  // Downloads and checks happen here, once, before any worker starts.
  const local = await openDetector(model, options);
  const workers = Math.min(threads, MAX_WORKERS);
  if (workers === 1 && !background) return local;

  const workerData: WorkerData = {
    name: existsSync(model.folder) ? resolve(model.folder) : model.folder,
    identity: identityOf(model),
    options: { checkpoint, precision, threads: Math.floor(threads / workers) },
  };
  const pool = new Threads<DetectTask, Result[]>(new URL("./worker.js", import.meta.url), {
    workerData,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: 2,
  });
  let [pooled, closed] = [background, false];
  return {
    async detect(texts, asked) {
      assertTexts(texts);
      pooled ||=
        texts.length > 1 && sum(texts.map(({ length }) => length)) > POOL_WORTH[isNeural(model) ? "neural" : "other"];
      if (!pooled || closed) return local.detect(texts, asked);
      // With no texts this only checks the options, so that a mistake gives the same error on any thread.
      const checked = local.detect([], asked);
      const results = detectInTasks(texts, workers, (own) => pool.run({ texts: own, options: asked }));
      return (await allEnded([checked, results]))[1];
    },
    async close() {
      closed = true;
      await Promise.all([local.close(), pool.close()]);
    },
  };
}
