import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { availableParallelism, hostname } from "node:os";
import { cachePath, describeError, KampffError, type LoadOptions, type Result, stderrReporter } from "@kampff/core";
import type { SavedModel } from "@kampff/pipeline";
import { Threads } from "@kampff/threads";
import { Worker } from "bullmq";
import { openThreadedDetector } from "kampff";
import type { CellTask } from "./cell-thread.ts";
import { connect, serverName } from "./connect.ts";
import { type CellJob, type CellReply, type DetectJob, modelKey, QUEUES } from "./jobs.ts";

/** A killed worker's job goes to another within the sum of these two. A job that stops four workers fails. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 2500, maxStalledCount: 3 };

/** Takes jobs until `close`, which lets those under way finish. All work is on other threads, so its locks are kept up. */
export async function startWorker(
  url: string,
  model: SavedModel,
  options: LoadOptions = {},
): Promise<{ close(): Promise<void> }> {
  const { threads = availableParallelism(), reporter = stderrReporter } = options;
  const detector = await openThreadedDetector(model, { ...options, background: true });
  const connection = await connect(url, reporter).catch((error) => detector.close().then(() => Promise.reject(error)));
  const key = modelKey(model, options);
  const trainer = new Threads<CellTask, CellReply>(new URL("./cell-thread.js", import.meta.url), {
    minThreads: 0,
    maxThreads: 1,
  });
  const store = cachePath("worker", randomUUID());

  async function detect({ model: wanted, texts, options: asked }: DetectJob): Promise<Result[]> {
    if (wanted === key) return detector.detect(texts, asked);
    throw new KampffError("it refused a job for a different model; give both the same --model and --precision");
  }

  async function train({ data: dataKey, ...cell }: CellJob): Promise<CellReply> {
    const data = await connection.getBuffer(dataKey);
    if (!data) throw new KampffError("the ablation's data are no longer on the queue");
    reporter.note(`Training a cell of kind ${cell.kind}`);
    return trainer.run({ cell, data, store, threads });
  }

  const take = <Job>(name: string, concurrency: number, run: (job: Job) => Promise<unknown>): Worker =>
    new Worker<Job>(
      name,
      ({ data }) =>
        run(data).catch((error) => {
          reporter.note(`A job failed: ${describeError(error)}`);
          throw new Error(`the worker on ${hostname()}: ${describeError(error)}`);
        }),
      { connection, concurrency, ...RECOVERY },
    ).on("error", () => {});
  // One more than there are cores, so that the next job is at hand.
  const workers = [take(QUEUES.detect, threads + 1, detect), take(QUEUES.cell, 1, train)];
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  reporter.note(`Taking jobs from ${serverName(url)}`);
  return {
    async close() {
      await Promise.all(workers.map((worker) => worker.close(connection.status !== "ready")));
      await Promise.all([detector.close(), trainer.close()]);
      await rm(store, { recursive: true, force: true });
      connection.disconnect();
    },
  };
}
