import { InputError, type LabelledText } from "@kampff/core";
import { type Columns, faultAt, idIn, nameIn, textColumns } from "./columns.ts";
import type { DataRecord } from "./formats/record.ts";
import { labelOfFolder, pan2024Generator } from "./labels.ts";
import { type FileFacts, labelledTextsOf, PAIRED_COLUMNS } from "./layouts.ts";
import { isWholeFile, readRecords } from "./read-records.ts";

export interface LabelledOptions extends Columns {
  /** A file with the labels by id, as PAN's sets have them. */
  truth?: string;
}

/** A file's records by their `id`. If an id repeats, its last record counts, as in PAN's evaluators. */
export async function readById(file: string): Promise<Map<string, DataRecord>> {
  const records = new Map<string, DataRecord>();
  for await (const record of readRecords([file], ["id"])) {
    if (record instanceof InputError) throw record;
    const id = isWholeFile(record) ? undefined : nameIn(record.fields.id);
    if (id === undefined) throw faultAt(record, 'no "id" field');
    records.set(id, record);
  }
  return records;
}

/** Streams labelled texts. The first fault is thrown, since a model or a figure made from part of the data would mislead. */
export async function* readLabelled(
  paths: readonly string[],
  options: LabelledOptions = {},
): AsyncGenerator<LabelledText> {
  const truth = options.truth === undefined ? undefined : await readById(options.truth);
  const headerColumns = [...textColumns(options), ...PAIRED_COLUMNS.flat()];
  // A README or a paper beside the data is not a text.
  const wantsWholeFile = (file: string): boolean => truth !== undefined || labelOfFolder(file) !== undefined;
  for (const path of paths) {
    let current: (FileFacts & { file: string }) | undefined;
    let found = false;
    for await (const record of readRecords([path], headerColumns, { wantsWholeFile })) {
      if (record instanceof InputError) throw record;
      const { file } = record;
      if (current?.file !== file)
        current = { file, label: labelOfFolder(file), pan2024Generator: pan2024Generator(file) };
      const labels = truth?.get(String(idIn(record, options)));
      if (truth && !labels)
        throw faultAt(record, `${options.truth} has no label for the id ${JSON.stringify(idIn(record, options))}`);
      for (const text of labelledTextsOf(record, options, current, labels)) yield text;
      found = true;
    }
    if (!found)
      throw new InputError(path, "holds no labelled records, and no text files in folders called human and machine");
  }
}
