import type { Result } from "@kampff/core";

export const NOT_PROOF =
  "A verdict is not proof. Kampff compares style with the texts that it learnt from, and cannot see how a text was made. " +
  "Formal, short or much-edited writing by people is flagged more often, and reworded machine text is often missed. " +
  "Never act against a person on this alone.";

export function percent(share: number): string {
  return `${Number((100 * share).toPrecision(2))}%`;
}

/** A score as a percentage that never claims certainty. */
export function scoreText(score: number): string {
  return score > 0.99 ? "over 99%" : score < 0.01 ? "under 1%" : `${Math.round(100 * score)}%`;
}

/** `falsePositiveRate` is null for a model that has no threshold for calling a text machine. */
export function inPlainWords(result: Result, falsePositiveRate: number | null): { title: string; detail: string } {
  if (result.verdict === "unsupported") return { title: "Cannot be judged", detail: `The text is ${result.reason}.` };
  const bar =
    falsePositiveRate === null
      ? "This model has no threshold, so it never flags a text."
      : `At this setting at most ${percent(falsePositiveRate)} of human texts are flagged by mistake, for writing like that on which the model was calibrated.`;
  const { title, finding } = {
    machine: { title: "Likely machine-written", finding: "This text is flagged." },
    uncertain: { title: "Uncertain", finding: "This text is not flagged, but does not clearly read as human either." },
    human: { title: "Likely human-written", finding: "This text is not flagged, and reads like human writing." },
  }[result.verdict];
  return { title, detail: `${finding} ${bar}` };
}
