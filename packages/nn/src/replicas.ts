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

/**
 * Shares runs among `count` replicas. One is on the calling thread: were that only to hand out work, it would be a
 * thread more than there are cores, and the workers that it wakes would wait for each other.
 */
export async function openReplicas(settings: Omit<Replica, "opened">, count: number): Promise<Program> {
  const replica = { ...settings, opened: new Int32Array(new SharedArrayBuffer(4)) };
  const local = await openReplica(replica);
  if (count === 1) return local;
  const workers = count - 1;
  // Through dist, so that the path holds for tests of the source too.
  const pool = new Threads<Feeds, Record<string, NdArray>>(new URL("../dist/replica-thread.js", import.meta.url), {
    workerData: replica,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: 2,
  });
  const waiting: ((on: Program) => Promise<unknown>)[] = [];
  const [here, there] = [local, pool].map((program) => ({ program, running: 0, milliseconds: 0 }));

  async function startNext(place: typeof here): Promise<void> {
    const startedAt = performance.now();
    place.running++;
    await waiting.shift()?.(place.program);
    place.running--;
    place.milliseconds += performance.now() - startedAt;
    handOut();
  }

  function handOut(): void {
    if (waiting.length > 0 && here.running === 0) startNext(here);
    // A worker holds a second run, to start while this thread is blocked, unless that would leave others idle at the end.
    const room = (): number => (waiting.length > workers ? 2 : 1) * workers - there.running;
    while (here.milliseconds > WORTH_MILLISECONDS && waiting.length > 0 && room() > 0) startNext(there);
  }

  return {
    run: (feeds) =>
      new Promise((resolve, reject) => {
        waiting.push((on) => on.run(feeds).then(resolve, reject));
        handOut();
      }),
    close: async () => void (await Promise.all([local.close(), pool.close()])),
  };
}
