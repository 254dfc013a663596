import { describeError, InputError } from "@kampff/core";
import { readLines } from "../lines.ts";
import { decodeStream, MAX_RECORD_BYTES, TOO_LARGE } from "../source.ts";
import { isTooDeep, nestingWatch, TOO_DEEP } from "./nesting.ts";
import { type Records, recordOf } from "./record.ts";

export async function* readJsonLines(file: string, bytes: AsyncIterable<Buffer>): Records {
  for await (const item of readLines(file, bytes)) {
    if (item instanceof InputError) yield item;
    else if (isTooDeep(item.text)) yield new InputError(file, TOO_DEEP, item.line);
    else if (item.text.trim() !== "") {
      let value: unknown;
      try {
        value = JSON.parse(item.text);
      } catch (error) {
        // The parser's own message can quote the user's text.
        const column = /at position (\d+)/.exec(describeError(error))?.[1];
        const where = column === undefined ? "" : ` at column ${Number(column) + 1}`;
        yield new InputError(file, `not valid JSON${where}; each line must hold one whole object`, item.line);
        continue;
      }
      yield recordOf(value, file, item.line);
    }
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
