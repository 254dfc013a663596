import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  bytesOf,
  cachePath,
  fingerprint,
  type NdArray,
  overlapping,
  readCached,
  runsUnderWay,
  sha256,
  vector,
  writeCached,
} from "@kampff/core";
import type { FrozenEncoder } from "./frozen-encoder.ts";

const DEFAULT_GIGABYTES = 4;

type Packed = { values: NdArray<Int16Array>; step: NdArray };

function pack({ shape, data }: NdArray): Packed {
  let largest = 1e-30;
  for (let i = 0; i < data.length; i++) largest = Math.max(largest, Math.abs(data[i]));
  const step = Float32Array.of(largest / 32767);
  const inverse = 1 / step[0];
  const values = new Int16Array(data.length);
  for (let i = 0; i < data.length; i++) values[i] = Math.floor(data[i] * inverse + 0.5);
  return { values: { shape, data: values }, step: vector(step) };
}

function unpack({ values, step }: Packed): NdArray {
  const data = new Float32Array(values.data);
  const [size] = step.data;
  for (let i = 0; i < data.length; i++) data[i] *= size;
  return { shape: values.shape, data };
}

/**
 * Frozen states of training windows, on disk in 16 bits. A hit and a miss give the same numbers. The key is the
 * encoder and the token ids, which already reflect the text, the normaliser and the tokeniser.
 */
export class StateCache {
  readonly #folder = cachePath("states-1");
  /** Files from earlier runs, oldest first. Only these are evicted: a run's own would be needed again next epoch. */
  readonly #evictable = new Map<string, number>();
  #free: number;

  constructor(
    private readonly encoder: FrozenEncoder,
    maxBytes = 1e9 * Number(process.env.KAMPFF_STATE_CACHE_GB || DEFAULT_GIGABYTES),
  ) {
    this.#free = maxBytes;
    const files = (existsSync(this.#folder) ? readdirSync(this.#folder) : []).flatMap((name) => {
      const stats = statSync(join(this.#folder, name), { throwIfNoEntry: false });
      return stats ? [{ name, size: stats.size, writtenAt: stats.mtimeMs }] : [];
    });
    for (const { name, size } of files.sort((a, b) => a.writtenAt - b.writtenAt)) {
      this.#evictable.set(name, size);
      this.#free -= size;
    }
  }

  #reserve(bytes: number): boolean {
    for (const [name, size] of this.#evictable) {
      if (this.#free >= bytes) break;
      rmSync(join(this.#folder, name), { force: true });
      this.#evictable.delete(name);
      this.#free += size;
    }
    if (!(this.#free >= bytes)) return false;
    this.#free -= bytes;
    return true;
  }

  async encode(window: Int32Array): Promise<NdArray> {
    const name = fingerprint([this.encoder.identity, sha256(bytesOf(window))]);
    this.#evictable.delete(name);
    const file = join(this.#folder, name);
    let packed = readCached<Packed>(file);
    if (!packed) {
      packed = pack(await this.encoder.encode(window));
      if (this.#reserve(packed.values.data.byteLength + 256)) writeCached(file, packed, { flush: false });
    }
    return unpack(packed);
  }

  /** Each item with its states, in order. Several are encoded at a time. */
  encodeEach<Item extends { ids: Int32Array }>(items: readonly Item[]): AsyncGenerator<[Item, NdArray]> {
    return overlapping(items, runsUnderWay(this.encoder.runtime), async (item) => [item, await this.encode(item.ids)]);
  }
}
