import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { collect } from "@kampff/core";

/** Most bytes in a text file or a line, after decompression. It leaves room for the longest text in any script. */
export const MAX_RECORD_BYTES = 32 * 2 ** 20;
export const TOO_LARGE = tooLarge(MAX_RECORD_BYTES);
export const NOT_TEXT = "not UTF-8 text, or holds NUL bytes; save it as UTF-8";

function tooLarge(limit: number): string {
  return `over the limit of ${limit / 2 ** 20} MB for one text`;
}

/** A file's bytes, decompressed if its name ends in .gz. */
export function openBytes(file: string): Readable {
  const bytes = createReadStream(file);
  // The last stream of a pipeline carries any error to its reader.
  return /\.gz$/i.test(file) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
}

/** Passes bytes on, and fails with `refusal` as soon as there are more than `limit`. */
export async function* atMost(limit: number, bytes: AsyncIterable<Buffer>, refusal: string): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > limit) throw new Error(refusal);
    yield chunk;
  }
}

export async function readBytes(bytes: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  return Buffer.concat(await collect(atMost(limit, bytes, tooLarge(limit))));
}

const decoder = new TextDecoder("utf-8", { fatal: true });

/** The text without its byte-order mark, or undefined if the bytes are not UTF-8 text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return bytes.includes(0) ? undefined : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

export async function* decodeStream(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const streaming = new TextDecoder("utf-8", { fatal: true });
  const decode = (chunk?: Buffer): string => {
    try {
      if (!chunk?.includes(0)) return streaming.decode(chunk, { stream: chunk !== undefined });
    } catch {}
    throw new Error(NOT_TEXT);
  };
  for await (const chunk of bytes) yield decode(chunk);
  decode();
}

/** Reads until `enough` holds or the stream ends. `whole` then gives the stream from its start. */
export async function peek(
  bytes: AsyncIterable<Buffer>,
  enough: (opening: Buffer) => boolean,
): Promise<{ opening: Buffer; whole: AsyncIterable<Buffer> }> {
  const iterator = bytes[Symbol.asyncIterator]();
  let opening = Buffer.alloc(0);
  while (!enough(opening)) {
    const next = await iterator.next();
    if (next.done) break;
    opening = Buffer.concat([opening, next.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { opening, whole: whole() };
}
