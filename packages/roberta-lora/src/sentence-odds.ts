/** The chance that the author changes from one sentence to the next. */
const CHANGE = 0.1;
/** A shorter sentence counts in proportion. */
const FULL_CHARACTERS = 120;

export interface SentenceEvidence {
  characters: number;
  /** Its logit when it is read alone. */
  alone: number;
  /** The mean of its tokens' logits within the text. */
  inContext: number;
}

/** For each place, the log-odds that the evidence before it gives, in a hidden Markov model of two authors. */
function fromEarlier(evidence: readonly number[]): number[] {
  let carried = 0;
  return evidence.map((own) => {
    const before = carried;
    carried = 2 * Math.atanh((1 - 2 * CHANGE) * Math.tanh((before + own) / 2));
    return before;
  });
}

/** Tokens take on the look of their whole window, which blurs where the author changes. Sentences read alone do not. */
export function sentenceOdds(sentences: readonly SentenceEvidence[]): number[] {
  const own = sentences.map(({ alone, characters }) => alone * Math.min(1, characters / FULL_CHARACTERS));
  const [earlier, later] = [fromEarlier(own), fromEarlier(own.toReversed()).reverse()];
  return sentences.map(({ inContext }, index) => (earlier[index] + own[index] + later[index] + inContext) / 2);
}
