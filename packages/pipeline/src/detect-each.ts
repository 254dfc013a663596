import type { DetectOptions, Detector, Result } from "@kampff/core";

const FIRST_BATCH_CHARACTERS = 100_000;
const MAX_BATCH_CHARACTERS = 5_000_000;
const MAX_BATCH_TEXTS = 5000;
/** Batches grow until one takes about this long, so that results keep coming whatever the model's speed. */
const BATCH_MILLISECONDS = 1000;
/** How long to wait for more input before scoring what has come, as when another program writes line by line. */
const IDLE_MILLISECONDS = 100;

const IDLE = Symbol("idle");

async function orIdle<Value>(pending: Promise<Value>): Promise<Value | typeof IDLE> {
  let timer: NodeJS.Timeout | undefined;
  const idle = new Promise<typeof IDLE>((resolve) => {
    timer = setTimeout(resolve, IDLE_MILLISECONDS, IDLE);
  });
  return Promise.race([pending, idle]).finally(() => clearTimeout(timer));
}

/** Scores a stream of any length in bounded memory, and yields each item with its result, in order. */
export async function* detectEach<Item extends { text: string }>(
  detector: Detector,
  items: AsyncIterable<Item> | Iterable<Item>,
  options?: DetectOptions,
): AsyncGenerator<[Item, Result]> {
  const source = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  let next = source.next();
  let ended = false;
  let budget = FIRST_BATCH_CHARACTERS;

  async function readBatch(mayWait: boolean): Promise<Item[]> {
    const batch: Item[] = [];
    for (let characters = 0; characters < budget && batch.length < MAX_BATCH_TEXTS; ) {
      const step = await (mayWait && batch.length === 0 ? next : orIdle(next));
      if (step === IDLE) break;
      ended = step.done === true;
      if (step.done) break;
      batch.push(step.value);
      characters += step.value.text.length;
      next = source.next();
      next.catch(() => {}); // it is thrown when it is awaited
    }
    return batch;
  }

  // Two batches are under way at a time, so that threads do not idle at the end of each.
  const underWay: { batch: Item[]; results: Promise<Result[]> }[] = [];
  try {
    while (!ended || underWay.length > 0) {
      const batch = ended ? [] : await readBatch(underWay.length === 0);
      if (batch.length > 0) {
        const results = detector.detect(
          batch.map(({ text }) => text),
          options,
        );
        results.catch(() => {});
        underWay.push({ batch, results });
        if (underWay.length < 2) continue;
      }
      const oldest = underWay.shift();
      if (!oldest) continue;
      const waitedFrom = Date.now();
      const results = await oldest.results;
      if (Date.now() - waitedFrom < BATCH_MILLISECONDS / 2) budget = Math.min(2 * budget, MAX_BATCH_CHARACTERS);
      for (const [index, item] of oldest.batch.entries()) yield [item, results[index]];
    }
  } finally {
    // Not awaited: a source that is blocked on input would never answer.
    source.return(undefined).catch(() => {});
  }
}
