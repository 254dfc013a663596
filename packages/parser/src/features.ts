import { Document, remembering } from "@kampff/core";
import { normalisedText } from "@kampff/text";

/** Each of the three parts of a word's vector is the sum of this many rows of one table. */
export const ROWS_A_PART = 3;
export const PARTS = 3;
export const FEATURES = PARTS * ROWS_A_PART;

const MAX_REMEMBERED_WORDS = 50_000;
/** The version is part of what the rows of a stored table mean. */
const FEATURE_NORMALISER = 1;

/** FNV-1a, then a final mix, since the low bits choose the row. */
function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 8;
}

function shapeOf(word: string): string {
  return word
    .replace(/\p{Lu}/gu, "X")
    .replace(/[^\P{L}X]/gu, "x")
    .replace(/\d/g, "d")
    .replace(/(.)\1{2,}/g, "$1$1")
    .slice(0, 8);
}

/** Gives a word's rows of the embedding table. Row 0 stands for the root, and for a hidden word. */
export type Featuriser = (form: string) => number[];

export function featuriserFor(buckets: number): Featuriser {
  return remembering(MAX_REMEMBERED_WORDS, (form: string) => {
    // A treebank's quotes and dashes must look like those of the normalised texts that are parsed later.
    const plain = /^\w+$/.test(form) ? form : new Document(form, FEATURE_NORMALISER).get(normalisedText) || form;
    const word = plain.toLowerCase().replace(/\d/g, "0");
    // The word three times, so that few words collide in all; three suffixes; two prefixes and the shape.
    const suffixes = [word.slice(-2), word.slice(-3), word.slice(-4)];
    const features = [word, word, word, ...suffixes, word.slice(0, 2), word.slice(0, 4), shapeOf(plain)];
    return features.map((feature, slot) => 1 + (hash(`${slot}${feature}`) % (buckets - 1)));
  });
}
