import { KampffError, takingTurns } from "@kampff/core";
import { Threads } from "@kampff/threads";
import type { Conversion } from "./worker.ts";

const MAX_MEGABYTES = 1000;
const MAX_SECONDS = 120;
const TOO_BIG = `reading it takes over ${MAX_MEGABYTES} MB of memory`;

// A thread can be stopped when a small file turns out to hold a vast one. An idle one does not keep a program alive.
const threads = new Threads<Conversion, string>(new URL("./worker.js", import.meta.url), {
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 5000,
  resourceLimits: { maxOldGenerationSizeMb: MAX_MEGABYTES },
});

async function convertWithinLimits(conversion: Conversion): Promise<string> {
  const stop = new AbortController();
  const [startedAt, before] = [Date.now(), process.memoryUsage.rss()];
  const watch = setInterval(() => {
    // Inflated streams lie outside the heap, so its limit does not see them. Models may be loading meanwhile.
    if (process.memoryUsage.rss() - before > 2 * MAX_MEGABYTES * 2 ** 20) stop.abort(TOO_BIG);
    if (Date.now() - startedAt > 1000 * MAX_SECONDS) stop.abort(`reading it takes over ${MAX_SECONDS} seconds`);
  }, 50);
  try {
    return await threads.run(conversion, stop.signal);
  } catch (error) {
    if (stop.signal.aborted) throw new KampffError(stop.signal.reason);
    throw (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY" ? new KampffError(TOO_BIG) : error;
  } finally {
    clearInterval(watch);
  }
}

const inTurn = takingTurns();

/** The prose of an HTML, Word or PDF file. Files take turns, so that each is held to the limits by itself. */
export function documentText(file: Conversion): Promise<string> {
  return inTurn(() => convertWithinLimits(file));
}
