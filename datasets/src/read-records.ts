import { basename } from "node:path";
import { describeError, InputError } from "@kampff/core";
import { findFiles } from "./find-files.ts";
import { readCsv } from "./formats/csv.ts";
import { readJsonArray, readJsonLines } from "./formats/json.ts";
import { parseJson } from "./formats/nesting.ts";
import { readParquet } from "./formats/parquet.ts";
import { type DataRecord, type Records, recordOf } from "./formats/record.ts";
import { decodeText, MAX_RECORD_BYTES, NOT_TEXT, openBytes, peek, readBytes } from "./source.ts";

const STANDARD_INPUT = "stdin";
const TEXT_TYPES = ["txt", "text", "md", "markdown"];
const TABLE_TYPES = ["jsonl", "ndjson", "json", "csv", "tsv", "parquet"];
const HTML_TYPES = ["html", "htm", "xhtml"];
const READ_TYPES = [...TEXT_TYPES, ...TABLE_TYPES, ...HTML_TYPES, "docx", "pdf"];
/** Some of these would pass for text, and be scored with their markup. */
const REFUSED_TYPES =
  "xml rtf tex eml mht mhtml doc odt pages epub xls xlsx ods ppt pptx zip png jpg jpeg gif tif tiff".split(" ");
const NOT_READ = "this type is not read; save it as .txt, .md, .html, .docx, .pdf, CSV or JSON Lines";
/** Pictures take most of the room in these. */
const MAX_DOCUMENT_BYTES = 256 * 2 ** 20;

export interface ReadOptions {
  /** Called for each file in a folder that is of a type that is not read. */
  onSkip?(file: string): void;
  /** Whether to read a file in a folder that is one text, and not a table. By default all are read. */
  wantsWholeFile?(file: string): boolean;
  standardInput?: AsyncIterable<Buffer>;
}

/** A file that is one text is a record with `id` and `text`, at line 0. */
export function isWholeFile({ line }: DataRecord): boolean {
  return line === 0;
}

function typeOf(file: string): string {
  return /\.(\w+)$/.exec(file.toLowerCase().replace(/\.gz$/, ""))?.[1] ?? "";
}

/** Word leaves a lock file, ~$name.docx, beside a document that is open. */
function isReadInFolders(file: string): boolean {
  return READ_TYPES.includes(typeOf(file)) && !basename(file).startsWith("~$");
}

async function readWhole(bytes: AsyncIterable<Buffer>): Promise<string> {
  const text = decodeText(await readBytes(bytes, MAX_RECORD_BYTES));
  if (text === undefined) throw new Error(NOT_TEXT);
  return text;
}

async function readDocument(file: string, type: string, bytes: AsyncIterable<Buffer>): Promise<DataRecord> {
  const whole = (text: string): DataRecord => ({ file, line: 0, fields: { id: file, text } });
  if (TEXT_TYPES.includes(type)) return whole(await readWhole(bytes));
  const { documentText } = await import("@kampff/documents");
  if (HTML_TYPES.includes(type)) return whole(await documentText({ type: "html", text: await readWhole(bytes) }));
  return whole(await documentText({ type: type as "pdf" | "docx", bytes: await readBytes(bytes, MAX_DOCUMENT_BYTES) }));
}

const OPENINGS = {
  pdf: /^%PDF-/,
  docx: /^PK.{4}.*(word\/|\[Content_Types]|_rels\/)/s,
  html: /^\s*<(!doctype html|html[\s>])/i,
};

/** Where the name does not settle it, the first characters do: `[{"` is an array, `{"` is JSON Lines. */
async function* readByOpening(file: string, bytes: AsyncIterable<Buffer>, isJson: boolean): Records {
  const { opening, whole } = await peek(bytes, (seen) => seen.length > 1024 || /[^\s{[\ufffd]/.test(seen.toString()));
  const start = opening.toString("utf8", 0, 2048);
  if ((isJson ? /^\s*\[/ : /^\s*\[\s*\{\s*"/).test(start)) yield* readJsonArray(file, whole);
  else if (/^\s*\{[ \t\r]*\n\s*"/.test(start)) yield recordOf(parseWhole(await readWhole(whole)), file, 1);
  else if (isJson || /^\s*\{\s*"/.test(start)) yield* readJsonLines(file, whole);
  else
    yield readDocument(file, Object.entries(OPENINGS).find(([, pattern]) => pattern.test(start))?.[0] ?? "txt", whole);
}

function parseWhole(text: string): unknown {
  return parseJson(text, () => "not valid JSON; give an array of objects, or one whole object on each line");
}

/** The records of one file, whose name gives its type. `input` stands in for a file that is not on the disk. */
export async function* readFile(
  file: string,
  headerColumns: readonly string[],
  input?: AsyncIterable<Buffer>,
): Records {
  const type = typeOf(file);
  const bytes = (): AsyncIterable<Buffer> => input ?? openBytes(file);
  try {
    if (REFUSED_TYPES.includes(type) || (input && /\.(parquet|gz)$/i.test(file))) yield new InputError(file, NOT_READ);
    else if (type === "parquet") yield* readParquet(file);
    else if (type === "csv" || type === "tsv") yield* readCsv(file, bytes(), headerColumns);
    else if (READ_TYPES.includes(type) && !TABLE_TYPES.includes(type)) yield await readDocument(file, type, bytes());
    else yield* readByOpening(file, bytes(), TABLE_TYPES.includes(type));
  } catch (error) {
    yield error instanceof InputError ? error : new InputError(file, describeError(error));
  }
}

/** Streams the records of files, folders and standard input ("-"). A CSV header is known by one of `headerColumns`. */
export async function* readRecords(
  paths: readonly string[],
  headerColumns: readonly string[],
  options: ReadOptions = {},
): Records {
  for (const path of paths) {
    if (path === "-") {
      yield* readFile(STANDARD_INPUT, headerColumns, options.standardInput ?? process.stdin);
      continue;
    }
    let found = false;
    for await (const file of findFiles(path)) {
      if (file instanceof InputError) yield file;
      else if (file === path) yield* readFile(file, headerColumns);
      else if (isReadInFolders(file)) {
        if (TABLE_TYPES.includes(typeOf(file)) || (options.wantsWholeFile?.(file) ?? true))
          yield* readFile(file, headerColumns);
      } else {
        options.onSkip?.(file);
        continue;
      }
      found = true;
    }
    if (!found) yield new InputError(path, "the folder holds no text, HTML, Word, PDF, JSON, CSV or Parquet files");
  }
}
