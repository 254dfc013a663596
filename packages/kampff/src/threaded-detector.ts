import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { allEnded, type Detector, KampffError, type LoadOptions, type Result, sum } from "@kampff/core";
import { assertTexts, identityOf, openDetector, type SavedModel } from "@kampff/pipeline";
import { sharing, Threads } from "@kampff/threads";
import { detectInTasks } from "./tasks.ts";
import type { DetectTask, WorkerData } from "./worker.ts";

/** Each worker holds its own copy of the model. Further cores go to the kernels inside each. */
const MAX_WORKERS = 4;
/** Characters in one call below which starting workers for a neural model costs more than it saves. */
const POOL_WORTH = 60_000;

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

  // Its sessions take every core, so a neural model is scored either here or on workers. Any other is scored on both.
  const isShared = !background && !isNeural(model);
  const helpers = isShared ? workers - 1 : workers;
  const workerData: WorkerData = {
    name: existsSync(model.folder) ? resolve(model.folder) : model.folder,
    identity: identityOf(model),
    options: { checkpoint, precision },
  };
  const pool = new Threads<DetectTask, Result[]>(new URL("./worker.js", import.meta.url), {
    workerData,
    minThreads: helpers,
    maxThreads: helpers,
    concurrentTasksPerWorker: 2,
  });
  const each = Math.floor(threads / workers);
  const onWorker = (task: DetectTask): Promise<Result[]> => pool.run(task);
  const run = isShared
    ? sharing((task: DetectTask) => local.detect(task.texts, task.options), {
        count: helpers,
        run: onWorker,
        start: () => onWorker({ texts: [], threads: each }),
      })
    : onWorker;
  const underWay = new Set<Promise<unknown>>();
  let [pooled, closed] = [background || isShared, false];
  return {
    async detect(texts, asked) {
      assertTexts(texts);
      const isLarge = sum(texts.map(({ length }) => length)) > POOL_WORTH;
      pooled ||= isLarge && texts.length > 1;
      if (closed) throw new KampffError("the detector has been closed");
      if (!pooled) return local.detect(texts, asked);
      // One text is one task, so a long one that has a server to itself gets every core.
      const own = background && isLarge && texts.length === 1 && underWay.size === 0 ? threads : each;
      // With no texts this only checks the options, so that a mistake gives the same error on any thread.
      const checked = local.detect([], asked);
      const results = detectInTasks(texts, workers, (part) => run({ texts: part, options: asked, threads: own }));
      const both = allEnded([checked, results]);
      underWay.add(both);
      return (await both.finally(() => underWay.delete(both)))[1];
    },
    async close() {
      closed = true;
      await Promise.allSettled(underWay);
      await Promise.all([local.close(), pool.close()]);
    },
  };
}
