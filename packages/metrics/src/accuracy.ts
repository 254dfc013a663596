import type { Label } from "@kampff/core";

/** Exactly 0.5 is an abstention, which is never right. */
export function isCorrect(label: Label, score: number): boolean {
  return label === 1 ? score > 0.5 : score < 0.5;
}
