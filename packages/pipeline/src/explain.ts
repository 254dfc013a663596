import { logOdds } from "@kampff/calibration";
import {
  type Calibration,
  type Document,
  type Explanation,
  type Score,
  type Scorer,
  type Span,
  sum,
  type TextGraph,
} from "@kampff/core";
import { sigmoid } from "@kampff/linear";
import { normalisedText, originalSpan, sentences, tracedText } from "@kampff/text";

/** About 30 words, the least on which the detectors are trained. */
const CONTEXT_CHARACTERS = 180;

/** For models without a head for it: each sentence is scored as a text, with as many neighbours as that needs. */
async function scoreInContext(document: Document, spans: readonly Span[], scorer: Scorer): Promise<number[]> {
  const text = document.get(normalisedText);
  const logits: number[] = [];
  for (const index of spans.keys()) {
    let [first, last] = [index, index];
    while (spans[last].end - spans[first].start < CONTEXT_CHARACTERS && last - first + 1 < spans.length) {
      if (first > 0 && (index - first < last - index || last + 1 === spans.length)) first--;
      else last++;
    }
    const { logit } = await scorer.score(document.withText(text.slice(spans[first].start, spans[last].end)));
    logits.push(logit);
  }
  return logits;
}

export async function explain(
  document: Document,
  score: Score,
  scorer: Scorer,
  calibration: Calibration,
  name: string,
): Promise<Explanation> {
  const found = document.get(sentences);
  const spans = found.map(({ normalised }) => normalised);
  const odds =
    (await score.spans?.(spans)) ??
    (await scoreInContext(document, spans, scorer)).map((logit) => logOdds(calibration, logit));
  const whole = logOdds(calibration, score.logit);
  const parts = score.contributions
    ? Object.entries(score.contributions()).map(([member, part]) => [member, calibration.slope * part] as const)
    : [[name, whole] as const];
  return {
    // A stretch with no words, such as a row of dots, gives some models nothing to read.
    sentences: found.map(({ original }, index) => ({ ...original, score: sigmoid(odds[index] || 0) })),
    contributions: Object.fromEntries(parts),
    baseline: whole - sum(parts.map(([, part]) => part)),
  };
}

/** A score's graphs, with their offsets led back to the text as given. */
export async function graphsOf(document: Document, score: Score): Promise<Record<string, TextGraph>> {
  const { origins } = document.get(tracedText);
  const graphs = Object.entries((await score.graphs?.()) ?? {}).map(([name, { nodes, edges }]) => [
    name,
    {
      nodes: nodes.map(({ key, attributes }) => ({
        key,
        attributes: attributes && { ...attributes, ...originalSpan(origins, attributes) },
      })),
      edges: edges.map(({ source, target, attributes }) => ({ source, target, attributes })),
    },
  ]);
  return Object.fromEntries(graphs);
}
