import type { NdArray } from "@kampff/core";
import { sharing, Threads } from "@kampff/threads";
import { type Feeds, openSession, type Program } from "./session.ts";
import { type SharedWeights, withSharedWeights } from "./shared-weights.ts";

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

/** Shares runs among `count` replicas, of which one is on the calling thread. */
export async function openReplicas(settings: Omit<Replica, "opened">, count: number): Promise<Program> {
  const replica = { ...settings, opened: new Int32Array(new SharedArrayBuffer(4)) };
  const local = await openReplica(replica);
  if (count === 1) return local;
  const workers = count - 1;
  // Through dist, so that the path holds for tests of the source too.
  const pool = new Threads<Feeds | undefined, Record<string, NdArray>>(
    new URL("../dist/replica-thread.js", import.meta.url),
    {
      workerData: replica,
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: 2,
    },
  );
  return {
    run: sharing(local.run, { count: workers, run: (feeds) => pool.run(feeds), start: () => pool.run(undefined) }),
    close: async () => void (await Promise.all([local.close(), pool.close()])),
  };
}
