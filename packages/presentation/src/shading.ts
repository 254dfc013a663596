import type { Explanation } from "@kampff/core";

export const SHADES = ["human", "leans-human", "unclear", "leans-machine", "machine"] as const;
export type Shade = (typeof SHADES)[number];

export const SHADE_NAMES: Record<Shade, string> = {
  human: "Reads as human",
  "leans-human": "Leans human",
  unclear: "Unclear",
  "leans-machine": "Leans machine",
  machine: "Reads as machine",
};

function shadeOf(score: number): Shade {
  return SHADES[[0.15, 0.35, 0.65, 0.85].filter((bound) => score >= bound).length];
}

export interface Piece {
  text: string;
  /** Absent for what lies between sentences. */
  sentence?: { index: number; score: number; shade: Shade };
}

/** The whole of a text, in order, cut at its sentences. */
export function piecesOf(text: string, sentences: Explanation["sentences"] = []): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const [index, { start, end, score }] of sentences.entries()) {
    if (start > at) pieces.push({ text: text.slice(at, start) });
    pieces.push({ text: text.slice(Math.max(at, start), end), sentence: { index, score, shade: shadeOf(score) } });
    at = Math.max(at, end);
  }
  return at < text.length ? [...pieces, { text: text.slice(at) }] : pieces;
}
