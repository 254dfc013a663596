import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import {
  cached,
  cachePath,
  describeError,
  fingerprint,
  jsonArray,
  ModelError,
  type NdArray,
  parseJsonArray,
  readSafetensorsHeader,
  type SafetensorsEntry,
  sha256,
} from "@kampff/core";

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

const AS_FLOATS: Record<string, (buffer: ArrayBufferLike) => Float32Array> = {
  F32: (buffer) => new Float32Array(buffer),
  F16: (buffer) => Float32Array.from(new Uint16Array(buffer), fromHalf),
  // The upper half of a float.
  BF16(buffer) {
    const bits = new Uint32Array(new Uint16Array(buffer));
    for (let i = 0; i < bits.length; i++) bits[i] <<= 16;
    return new Float32Array(bits.buffer);
  },
};

/** An open safetensors file of weights. Only what is asked for is read. */
export class TensorFile {
  readonly #descriptor: number;
  readonly #entries: Map<string, SafetensorsEntry>;
  /** Changes whenever the file does. */
  readonly #stamp: unknown[];
  #closed = false;

  constructor(readonly path: string) {
    try {
      this.#descriptor = openSync(path, "r");
      const { size, ino, mtimeMs, ctimeMs } = fstatSync(this.#descriptor);
      this.#stamp = [path, size, ino, mtimeMs, ctimeMs];
      this.#entries = readSafetensorsHeader((start, end) => this.#bytes({ start, end }), size);
    } catch (error) {
      throw new ModelError(path, describeError(error));
    }
  }

  #bytes({ start, end }: { start: number; end: number }): Uint8Array {
    const target = new Uint8Array(end - start);
    if (this.#closed) throw new ModelError(this.path, "the model has been closed");
    if (readSync(this.#descriptor, target, 0, target.length, start) < target.length) {
      throw new ModelError(this.path, "the file is cut short");
    }
    return target;
  }

  #entry(name: string): SafetensorsEntry {
    const entry = this.#entries.get(name);
    if (!entry) throw new ModelError(this.path, `there is no tensor ${name}`);
    if (!Object.hasOwn(AS_FLOATS, entry.dtype))
      throw new ModelError(this.path, `${name} is ${entry.dtype}; only ${Object.keys(AS_FLOATS).join(", ")} are read`);
    return entry;
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  read(name: string): NdArray {
    const entry = this.#entry(name);
    return { shape: entry.shape, data: AS_FLOATS[entry.dtype](this.#bytes(entry).buffer) };
  }

  /** One row of a matrix. This leaves a 150 MB embedding table in the system's cache, shared by all threads. */
  readRow(name: string, row: number): Float32Array {
    const { dtype, shape, start, end } = this.#entry(name);
    const size = (end - start) / shape[0];
    if (row >= shape[0]) throw new ModelError(this.path, `${name} has no row ${row}`);
    return AS_FLOATS[dtype](this.#bytes({ start: start + size * row, end: start + size * (row + 1) }).buffer);
  }

  /** The SHA-256 of each tensor's bytes, computed once for each state of the file. */
  hashes(names: readonly string[]): string[] {
    const { hex } = cached(cachePath("hashes-1", fingerprint([this.#stamp, names])), () => ({
      hex: jsonArray(names.map((name) => sha256(this.#bytes(this.#entry(name))))),
    }));
    return parseJsonArray(hex);
  }

  close(): void {
    if (!this.#closed) closeSync(this.#descriptor);
    this.#closed = true;
  }
}
