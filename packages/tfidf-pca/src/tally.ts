/** Counts numbers below `size`, and gives them back in rising order. Marking bits is several times quicker than sorting. */
export class Tally {
  readonly #counts: Int32Array;
  readonly #marks: Int32Array;

  constructor(size: number) {
    this.#counts = new Int32Array(size);
    this.#marks = new Int32Array(Math.ceil(size / 32));
  }

  /** The different items, which are written over `items`, and how often each occurs. */
  of(items: Int32Array): { distinct: Int32Array; counts: Float32Array } {
    const [totals, marks] = [this.#counts, this.#marks];
    for (let index = 0; index < items.length; index++) {
      totals[items[index]]++;
      marks[items[index] >> 5] |= 1 << items[index];
    }
    const counts = new Float32Array(items.length);
    let size = 0;
    for (let word = 0; word < marks.length; word++) {
      for (; marks[word] !== 0; marks[word] &= marks[word] - 1) {
        const item = 32 * word + 31 - Math.clz32(marks[word] & -marks[word]); // the lowest bit that is set
        items[size] = item;
        counts[size++] = totals[item];
        totals[item] = 0;
      }
    }
    return { distinct: items.subarray(0, size), counts: counts.subarray(0, size) };
  }
}
