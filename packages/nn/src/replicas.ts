import type { NdArray } from "@kampff/core";
import { Threads } from "@kampff/threads";
import { type Feeds, openSession, type Program } from "./session.ts";
import { type SharedWeights, withSharedWeights } from "./shared-weights.ts";

/** About what starting the threads costs. A job that is over sooner never starts them. */
const WORTH_MILLISECONDS = 200;

export interface Replica {
  model: Uint8Array;
  threads: number;
  weights?: SharedWeights;
  /** Counts the replicas that have been opened, in shared memory. */
  opened: Int32Array;
}

export async function openReplica({ model, threads, weights, opened }: Replica): Promise<Program> {
  const session = await openSession(model, threads);
  return weights ? withSharedWeights(session, weights, Atomics.add(opened, 0, 1)) : session;
}

/** One replica on the calling thread, which gives way to `count` on worker threads if that is more. */
export async function openReplicas(settings: Omit<Replica, "opened">, count: number): Promise<Program> {
  const replica = { ...settings, opened: new Int32Array(new SharedArrayBuffer(4)) };
  const local = await openReplica(replica);
  if (count === 1) return local;
  // Through dist, so that the path holds for tests of the source too.
  const pool = new Threads<Feeds, Record<string, NdArray>>(new URL("../dist/replica-thread.js", import.meta.url), {
    workerData: replica,
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: 2,
  });
  let [spent, endedAt] = [0, 0];
  return {
    async run(feeds) {
      if (spent > WORTH_MILLISECONDS) return pool.run(feeds);
      const startedAt = performance.now();
      const outputs = await local.run(feeds);
      spent += performance.now() - Math.max(startedAt, endedAt);
      endedAt = performance.now();
      return outputs;
    },
    close: async () => void (await Promise.all([local.close(), pool.close()])),
  };
}
