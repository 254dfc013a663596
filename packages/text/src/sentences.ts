import type { MemoKey } from "@kampff/core";
import { normalisedText, originalSpan, type Span, tracedText } from "./normalise.ts";

// Intl.Segmenter would break after every title and initial.
const ABBREVIATION =
  /(?:^|[\s("'])(?:mrs?|ms|dr|prof|st|sr|jr|gen|col|capt|lt|sgt|rev|hon|sen|rep|gov|mt|vs|cf|figs?|vol|pp|al|approx|(?:[a-z]\.)+[a-z]|[a-hj-z])\.$/i;
const NUMBERED = /^\d{1,2}\.$/;
const SENTENCE_END = /[.!?]["')\]]{0,3}(?= ["'([]{0,3}[\p{Lu}\p{N}])/gu;

/** Sentences of a normalised text. `breaks` are positions of spaces that end a sentence whatever precedes them. */
export function splitSentences(text: string, breaks: readonly number[] = []): Span[] {
  const ends = [...text.matchAll(SENTENCE_END)]
    .map(({ 0: mark, index }) => index + mark.length)
    .filter((end) => !ABBREVIATION.test(text.slice(Math.max(0, end - 12), end)));
  const spans: Span[] = [];
  let start = 0;
  for (const end of [...ends, ...breaks, text.length].sort((a, b) => a - b)) {
    if (end <= start || (end < text.length && NUMBERED.test(text.slice(start, end)))) continue;
    spans.push({ start, end });
    start = end + 1;
  }
  return spans;
}

/** The sentences that detectors read. They follow from the normalised text alone, so layout cannot move a score. */
export const sentenceSpans: MemoKey<Span[]> = {
  name: "text/sentence-spans",
  compute: (document) => splitSentences(document.get(normalisedText)),
};

export interface Sentence {
  /** Normalised. */
  text: string;
  normalised: Span;
  original: Span;
}

/** The sentences to show a reader. A blank line ends one too, which parts headings from what follows. */
export const sentences: MemoKey<Sentence[]> = {
  name: "text/sentences",
  compute(document) {
    const { text, origins } = document.get(tracedText);
    const breaks = [...text.matchAll(/ /g)]
      .map(({ index }) => index)
      .filter((index) => /\n[ \t\r]*\n/.test(document.text.slice(origins.starts[index], origins.ends[index])));
    return splitSentences(text, breaks).map((span) => ({
      text: text.slice(span.start, span.end),
      normalised: span,
      original: originalSpan(origins, span),
    }));
  },
};
