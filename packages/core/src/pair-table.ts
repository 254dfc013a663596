/** Gives pairs of 32-bit integers a number from 0. An open hash table: a Map of strings is several times slower. */
export class PairTable {
  #size = 0;
  /** Three for each slot, so that a look-up touches memory once: the pair, and its number plus one or 0 where empty. */
  #slots = new Int32Array(3 * 1024);
  #mask = 1023;

  #placeOf(first: number, second: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      const at = 3 * (slot & this.#mask);
      if ((slots[at] === first && slots[at + 1] === second) || slots[at + 2] === 0) return at;
    }
  }

  #put(first: number, second: number, number: number): void {
    const at = this.#placeOf(first, second);
    this.#slots[at] = first;
    this.#slots[at + 1] = second;
    this.#slots[at + 2] = number + 1;
  }

  /** -1 if absent. */
  find(first: number, second: number): number {
    return this.#slots[this.#placeOf(first, second) + 2] - 1;
  }

  /** The pair's number, which is `number` if it is new. */
  add(first: number, second: number, number: number): number {
    const found = this.find(first, second);
    if (found >= 0) return found;
    if (2 * this.#size++ > this.#mask) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      this.#mask = 2 * this.#mask + 1;
      for (let at = 0; at < old.length; at += 3) if (old[at + 2] > 0) this.#put(old[at], old[at + 1], old[at + 2] - 1);
    }
    this.#put(first, second, number);
    return number;
  }
}
