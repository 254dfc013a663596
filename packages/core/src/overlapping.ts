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
