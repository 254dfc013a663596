import type { Label, LabelledText, Random } from "@kampff/core";
import { type Span, splitSentences } from "@kampff/text";

export interface Spliced {
  text: string;
  /** They cover the text in order, with a space between each and the next. */
  parts: (Span & { label: Label })[];
}

/**
 * A mixed text from two normalised ones. One opens it; from a random sentence the other takes over, to the end or, half
 * of the time, for a stretch. The other's sentences come from the same relative place, so the matter runs on.
 */
export function splice(pair: readonly Pick<LabelledText, "text" | "label">[], random: Random): Spliced | undefined {
  const [outer, inner] = random.shuffled(pair).map((own) => ({ ...own, sentences: splitSentences(own.text) }));
  const count = Math.min(outer.sentences.length, inner.sentences.length);
  if (count < 2) return undefined;
  const from = 1 + random.below(count - 1);
  const to = random.uniform() < 0.5 ? count : from + 1 + random.below(count - from);
  const spliced: Spliced = { text: "", parts: [] };
  for (const [index, bounds] of [
    [0, from],
    [from, to],
    [to, count],
  ].entries()) {
    const { text, label, sentences } = index === 1 ? inner : outer;
    const [first, end] = bounds.map((bound) => Math.round((bound * sentences.length) / count));
    if (first === end) continue;
    if (index > 0) spliced.text += " ";
    const start = spliced.text.length;
    spliced.text += text.slice(sentences[first].start, sentences[end - 1].end);
    spliced.parts.push({ start, end: spliced.text.length, label });
  }
  return spliced;
}
