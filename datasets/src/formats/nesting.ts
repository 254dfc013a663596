import { describeError, KampffError } from "@kampff/core";

const MAX_NESTING = 1000;
export const TOO_DEEP = `JSON is nested over ${MAX_NESTING} deep`;

const [QUOTE, BACKSLASH, OPENING, CLOSING] = [...'"\\{}'].map((mark) => mark.charCodeAt(0));

/**
 * Watches JSON that comes in pieces, and says when it is nested too deep. A parser takes over a hundred bytes for each
 * level, so a few megabytes of brackets would fill the memory.
 */
export function nestingWatch(): (piece: string) => boolean {
  let [depth, isQuoted, isEscaped] = [0, false, false];
  return (piece) => {
    for (let index = 0; index < piece.length && depth <= MAX_NESTING; index++) {
      const code = piece.charCodeAt(index);
      if (isEscaped) isEscaped = false;
      else if (code === QUOTE) isQuoted = !isQuoted;
      else if (isQuoted) isEscaped = code === BACKSLASH;
      // Square brackets differ from curly ones only in this bit.
      else depth += Number((code | 32) === OPENING) - Number((code | 32) === CLOSING);
    }
    return depth > MAX_NESTING;
  };
}

/** JSON.parse within that limit. The parser's own message can quote the user's text, so `invalid` words the fault. */
export function parseJson(json: string, invalid: (position: number | undefined) => string): unknown {
  // Counting brackets nearly always settles it, without following the quotes.
  const openings = json.split(/[[{]/, MAX_NESTING + 2).length - 1;
  if (openings > MAX_NESTING && nestingWatch()(json)) throw new KampffError(TOO_DEEP);
  try {
    return JSON.parse(json);
  } catch (error) {
    const position = /at position (\d+)/.exec(describeError(error))?.[1];
    throw new KampffError(invalid(position === undefined ? undefined : Number(position)));
  }
}
