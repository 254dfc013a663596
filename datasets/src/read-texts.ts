import { InputError } from "@kampff/core";
import { type Columns, idIn, textColumns, textIn } from "./columns.ts";
import type { DataRecord } from "./formats/record.ts";
import { isWholeFile, type ReadOptions, readFile, readRecords } from "./read-records.ts";

export interface IdentifiedText {
  id: string | number;
  text: string;
}

export function textOf(record: DataRecord, columns: Columns = {}): IdentifiedText {
  const own = isWholeFile(record) ? {} : columns;
  return { id: idIn(record, own), text: textIn(record, own) };
}

/** Applies `convert` to each record. A fault, in reading or converting, is yielded in that record's place. */
export async function* convertRecords<Item>(
  records: AsyncIterable<DataRecord | InputError>,
  convert: (record: DataRecord) => Item,
): AsyncGenerator<Item | InputError> {
  for await (const record of records) {
    try {
      yield record instanceof InputError ? record : convert(record);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield error;
    }
  }
}

/** Streams the texts in files, folders and standard input ("-"). */
export function readTexts(
  paths: readonly string[],
  options: ReadOptions & Columns = {},
): AsyncGenerator<IdentifiedText | InputError> {
  return convertRecords(readRecords(paths, textColumns(options), options), (record) => textOf(record, options));
}

/** The same for the contents of a file. Its name gives the type, and nothing on the disk is opened. */
export function readTextsIn(name: string, bytes: AsyncIterable<Buffer>): AsyncGenerator<IdentifiedText | InputError> {
  return convertRecords(readFile(name, textColumns({}), bytes), (record) => textOf(record));
}
