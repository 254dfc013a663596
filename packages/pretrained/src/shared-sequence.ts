/**
 * Items that several readers go through in order, each computed once. The first `kept` stay for later readers. Past
 * those, readers wait for each other and an item goes when all have had it, so that memory does not grow.
 */
export class SharedSequence<Item> {
  readonly #items = new Map<number, Promise<Item>>();
  readonly #readers = new Set<{ at: number }>();
  readonly #waiting: (() => void)[] = [];

  constructor(
    private readonly length: number,
    private readonly kept: number,
    private readonly compute: (index: number) => Promise<Item>,
  ) {}

  #slowest(): number {
    return Math.min(...[...this.#readers].map(({ at }) => at));
  }

  #moved(): void {
    const slowest = this.#slowest();
    for (const index of this.#items.keys()) if (index >= this.kept && index < slowest) this.#items.delete(index);
    for (const wake of this.#waiting.splice(0)) wake();
  }

  async *read(): AsyncGenerator<Item> {
    const reader = { at: 0 };
    this.#readers.add(reader);
    try {
      for (; reader.at < this.length; reader.at++, this.#moved()) {
        while (reader.at >= this.kept && reader.at > this.#slowest())
          await new Promise<void>((wake) => this.#waiting.push(wake));
        const item = this.#items.get(reader.at) ?? this.compute(reader.at);
        this.#items.set(reader.at, item);
        yield item;
      }
    } finally {
      this.#readers.delete(reader);
      this.#moved();
    }
  }
}
