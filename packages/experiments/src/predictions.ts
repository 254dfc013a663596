import { type DetectOptions, type Detector, Document, InputError, type LabelledText, type Result } from "@kampff/core";
import { faultAt, nameIn, readById } from "@kampff/datasets";
import { detectEach } from "@kampff/pipeline";
import { wordCount } from "@kampff/text";

/** What benchmarks take as "no answer". */
const ABSTENTION = 0.5;
const VERDICTS: readonly unknown[] = ["human", "machine", "uncertain", "unsupported"];

export interface Prediction extends LabelledText {
  /** 0.5 for an unsupported text. */
  score: number;
  verdict: Result["verdict"];
  words: number;
  members: Record<string, number>;
}

export async function predict(
  detector: Detector,
  texts: Iterable<LabelledText>,
  onProgress?: (done: number) => void,
  options?: DetectOptions,
): Promise<Prediction[]> {
  const predictions: Prediction[] = [];
  for await (const [text, { score, verdict, words, members }] of detectEach(detector, texts, options)) {
    predictions.push({ ...text, score: score ?? ABSTENTION, verdict, words, members });
    onProgress?.(predictions.length);
  }
  return predictions;
}

/**
 * Joins another system's answers to labelled texts by id. An answer has `score` (Kampff, RAID) or `label` (PAN).
 * Without a `verdict`, a score above 0.5 counts as an accusation.
 */
export async function readPredictions(file: string, texts: readonly LabelledText[]): Promise<Prediction[]> {
  const answers = await readById(file);
  const seen = new Set<string>();
  return texts.map((text) => {
    const answer = answers.get(text.id);
    if (!answer) throw new InputError(file, `there is no answer for the id ${JSON.stringify(text.id)}`);
    if (seen.has(text.id))
      throw new InputError(file, `cannot be joined to data in which two texts have the id ${JSON.stringify(text.id)}`);
    seen.add(text.id);
    const { fields } = answer;
    const cell = "score" in fields ? fields.score : fields.label;
    const score = cell === null ? ABSTENTION : Number(nameIn(cell));
    if (!Number.isFinite(score)) throw faultAt(answer, '"score" must be a number, with a point for decimals');
    const implied =
      cell === null ? "unsupported" : score > ABSTENTION ? "machine" : score < ABSTENTION ? "human" : "uncertain";
    const verdict = VERDICTS.includes(fields.verdict) ? (fields.verdict as Result["verdict"]) : implied;
    const members = Object.entries(typeof fields.members === "object" ? (fields.members ?? {}) : {}).filter(
      ([, logit]) => Number.isFinite(logit),
    );
    return {
      ...text,
      score,
      verdict,
      words: new Document(text.text).get(wordCount),
      members: Object.fromEntries(members),
    };
  });
}
