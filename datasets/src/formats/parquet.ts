import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { describeError, InputError } from "@kampff/core";
import { atMost, openBytes } from "../source.ts";
import { type Records, recordOf } from "./record.ts";

/** Of one row group, and of a gzipped file, after decompression. */
const MAX_EXPANDED_BYTES = 2 ** 30;
const EXPANDS = `expands to over ${MAX_EXPANDED_BYTES / 2 ** 30} GB`;

/** Reads one row group at a time. */
export async function* readParquet(file: string): Records {
  const [{ asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects }, { compressors }] = await Promise.all([
    import("hyparquet"),
    import("hyparquet-compressors"),
  ]);
  // Parquet is read from its end, which a gzip stream does not allow.
  const scratch = /\.gz$/i.test(file) ? await mkdtemp(join(tmpdir(), "kampff-")) : undefined;
  const path = scratch ? join(scratch, "plain.parquet") : file;
  try {
    if (scratch) {
      const plain = atMost(MAX_EXPANDED_BYTES, openBytes(file), `it ${EXPANDS}; decompress it first`);
      await pipeline(plain, createWriteStream(path));
    }
    const buffer = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(buffer);
    if (metadata.row_groups.some(({ total_byte_size: size }) => size > MAX_EXPANDED_BYTES))
      throw new Error(`a row group ${EXPANDS}; save it with smaller ones`);
    let row = 0;
    for (const { num_rows: count } of metadata.row_groups) {
      const values = await parquetReadObjects({
        file: buffer,
        metadata,
        compressors,
        rowStart: row,
        rowEnd: row + Number(count),
      });
      for (const value of values) yield recordOf(value, file, ++row);
    }
  } catch (error) {
    yield new InputError(file, `cannot be read as Parquet: ${describeError(error)}`);
  } finally {
    if (scratch) await rm(scratch, { recursive: true });
  }
}
