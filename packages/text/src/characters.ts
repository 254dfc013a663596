// Loops that look up these classes are several times quicker than regular expressions over Unicode properties.

export const LETTER = 1;
export const NUMBER = 2;
export const MARK = 4;
export const SPACE = 8;
/** A letter of any script but Latin. */
export const OTHER_SCRIPT = 16;
/** Common in code, though not only there. */
export const CODE_SIGN = 32;
export const UNDERSCORE = 64;
const KNOWN = 128;

const PATTERNS: [number, RegExp][] = [
  [LETTER, /\p{L}/u],
  [NUMBER, /\p{N}/u],
  [MARK, /\p{M}/u],
  [SPACE, /\s/],
  [OTHER_SCRIPT, /[^\P{L}\p{Script=Latin}]/u],
  [CODE_SIGN, /[{}=<>\\([._]/],
  [UNDERSCORE, /_/],
];

/** Filled as characters are met. A surrogate has no entry, since its class depends on its partner. */
const known = new Uint8Array(0x110000);

function learn(text: string, index: number): number {
  const pair = index > 0 ? (text.codePointAt(index - 1) as number) : 0;
  const point = pair > 0xffff ? pair : (text.codePointAt(index) as number);
  const character = String.fromCodePoint(point);
  const classes =
    known[point] || PATTERNS.reduce((all, [flag, pattern]) => (pattern.test(character) ? all | flag : all), KNOWN);
  if (point < 0xd800 || point > 0xdfff) known[point] = classes;
  return classes;
}

/** Arrays are quicker to read than strings. Both go on past the text's end, where they hold a 0. */
export interface Characters {
  units: Uint16Array;
  /** Both halves of a surrogate pair have the classes of the whole. */
  classes: Uint8Array;
}

function roomFor(length: number): Characters & { bytes: Buffer } {
  const units = new Uint16Array(length + 1);
  return { units, classes: new Uint8Array(length + 1), bytes: Buffer.from(units.buffer) };
}

const usual = roomFor(2 ** 16);

/** The next call may write over the result. */
export function charactersOf(text: string): Characters {
  const { length } = text;
  const room = length < usual.units.length ? usual : roomFor(length);
  const { units, classes, bytes } = room;
  bytes.write(text, "utf16le");
  for (let index = 0; index < length; index++) classes[index] = known[units[index]] || learn(text, index);
  units[length] = classes[length] = 0;
  return room;
}
