import { describeError, InputError } from "@kampff/core";
import { type Line, readLines } from "../lines.ts";
import { decodeStream, MAX_RECORD_BYTES, TOO_LARGE } from "../source.ts";
import { nestingWatch, parseJson, TOO_DEEP } from "./nesting.ts";
import { type DataRecord, type Records, recordOf } from "./record.ts";

function invalidLine(position: number | undefined): string {
  return `not valid JSON${position === undefined ? "" : ` at column ${position + 1}`}; each line must hold one whole object`;
}

function recordIn(file: string, { text, line }: Line): DataRecord | InputError {
  try {
    return recordOf(parseJson(text, invalidLine), file, line);
  } catch (error) {
    return new InputError(file, describeError(error), line);
  }
}

export async function* readJsonLines(file: string, bytes: AsyncIterable<Buffer>): Records {
  for await (const item of readLines(file, bytes)) {
    if (item instanceof InputError) yield item;
    else if (item.text.trim() !== "") yield recordIn(file, item);
  }
}

/** The items of one JSON array, without holding the array. */
export async function* readJsonArray(file: string, bytes: AsyncIterable<Buffer>): Records {
  const { JSONParser } = await import("@streamparser/json");
  const parser = new JSONParser({ paths: ["$.*"], keepStack: false });
  const isPastLimit = nestingWatch();
  const items: unknown[] = [];
  let [place, sinceItem] = [0, 0];
  parser.onValue = ({ value }) => void items.push(value);
  parser.onError = () => {
    throw new Error(`not valid JSON, at item ${place + items.length + 1} of its array`);
  };
  function* drain(): Generator<ReturnType<typeof recordOf>> {
    for (const item of items.splice(0)) yield recordOf(item, file, ++place);
  }
  try {
    for await (const text of decodeStream(bytes)) {
      if (isPastLimit(text)) throw new Error(TOO_DEEP);
      parser.write(text);
      sinceItem = items.length > 0 ? 0 : sinceItem + text.length;
      if (sinceItem > MAX_RECORD_BYTES) throw new Error(TOO_LARGE);
      yield* drain();
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    yield* drain();
    yield new InputError(file, describeError(error));
  }
}
