import type { Document, MemoKey } from "@kampff/core";
import type { ParsedSentence, Parser } from "@kampff/parser";
import { normalisedText, type Span, sentenceSpans } from "@kampff/text";

/** compromise slows down on very long sentences, so those are read in pieces. */
const MAX_PIECE_LENGTH = 2000;
const NOUNS = new Set(["NOUN", "PROPN"]);
/** Relations by which a word belongs to its head's name. */
const NAME_PARTS = new Set(["compound", "flat", "amod"]);

/** People, places and organisations, as spans of the normalised text, in order. */
const namedEntities: MemoKey<Promise<Span[]>> = {
  name: "coherence/entities",
  async compute(document) {
    const { default: nlp } = await import("compromise");
    const text = document.get(normalisedText);
    const spans: Span[] = [];
    for (const { start, end } of document.get(sentenceSpans)) {
      for (let from = start; from < end; from += MAX_PIECE_LENGTH) {
        const found: { terms: { offset: { start: number; length: number } }[] }[] = nlp(
          text.slice(from, Math.min(end, from + MAX_PIECE_LENGTH)),
        )
          .topics()
          .json({ offset: true });
        for (const { terms } of found) {
          const last = terms[terms.length - 1].offset;
          spans.push({ start: from + terms[0].offset.start, end: from + last.start + last.length });
        }
      }
    }
    return spans.filter(({ start, end }) => end > start).sort((a, b) => a.start - b.start);
  },
};

/** Each noun with the modifiers that stand next to it: "old stone bridge", "New York". */
function nounPhrasesIn({ words }: ParsedSentence): Span[] {
  const isPart = (index: number): boolean => NAME_PARTS.has(words[index]?.relation);
  return words.flatMap((word, index) => {
    if (!NOUNS.has(word.tag) || isPart(index)) return [];
    let [first, last] = [index, index];
    const joins = (next: number): boolean => isPart(next) && words[next].head > first && words[next].head <= last + 1;
    while (joins(first - 1)) first--;
    while (joins(last + 1)) last++;
    return [{ start: words[first].start, end: words[last].end }];
  });
}

/** Noun phrases if there is a parser, and otherwise named entities. */
export async function mentionsOf(document: Document, parser: Parser | undefined): Promise<Span[]> {
  return parser ? (await parser.parse(document)).flatMap(nounPhrasesIn) : document.get(namedEntities);
}
