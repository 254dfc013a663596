import { availableParallelism } from "node:os";

/** The most copies of a network that run side by side. */
export const MAX_REPLICAS = 8;

export interface RuntimeOptions {
  threads?: number;
  /** The caller starts work before earlier work ends. A run on each core is then quicker than all cores on each run. */
  overlaps?: boolean;
}

/** How much work to have under way, so that no core waits for its next. */
export function runsUnderWay({ threads = availableParallelism() }: RuntimeOptions): number {
  return 3 * Math.min(threads, MAX_REPLICAS);
}

/** Works on up to `width` items at a time, and yields the results in order. However it ends, no work is left running. */
export async function* overlapping<Item, Value>(
  items: AsyncIterable<Item> | Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Value>,
): AsyncGenerator<Value> {
  const underWay: Promise<Value>[] = [];
  try {
    for await (const item of items) {
      const result = work(item);
      result.catch(() => {}); // it is thrown in its turn
      if (underWay.push(result) >= width) yield* underWay.splice(0, 1);
    }
    yield* underWay;
  } finally {
    await Promise.allSettled(underWay);
  }
}
