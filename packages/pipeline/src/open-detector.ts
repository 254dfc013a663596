import { type Judge, judgeAt } from "@kampff/calibration";
import {
  type DetectOptions,
  type Detector,
  Document,
  KampffError,
  type LoadOptions,
  MAX_TEXT_LENGTH,
  type Result,
  takingTurns,
} from "@kampff/core";
import { countWords, unsupportedReason, wordCount } from "@kampff/text";
import { explain, graphsOf } from "./explain.ts";
import type { SavedModel } from "./kind.ts";
import { calibrationOf } from "./model-facts.ts";

export function assertTexts(texts: readonly string[]): void {
  if (!Array.isArray(texts)) throw new TypeError("detect takes an array of strings");
  const wrong = texts.findIndex((text) => typeof text !== "string");
  if (wrong >= 0) throw new TypeError(`detect takes an array of strings, but item ${wrong} is not one`);
}

/** The path from raw text to verdict, on the calling thread. */
export async function openDetector(model: SavedModel, options: LoadOptions = {}): Promise<Detector> {
  const calibration = calibrationOf(model);
  const scorer = await model.kind.open(model, options);

  const detectOne = async (text: string, judge: Judge, asked: DetectOptions): Promise<Result> => {
    const document = new Document(text, model.normaliserVersion);
    const reason = unsupportedReason(document);
    const words = text.length > MAX_TEXT_LENGTH ? countWords(text) : document.get(wordCount);
    if (reason) return { verdict: "unsupported", score: null, words, members: {}, reason };
    const score = await scorer.score(document);
    const { logit, members = { [model.kind.name]: logit } } = score;
    if (!Number.isFinite(logit)) throw new KampffError(`${model.folder}: the model gave a score that is not a number`);
    const explanation = asked.explain && (await explain(document, score, scorer, calibration, model.kind.name));
    return {
      ...judge(logit, words),
      words,
      members,
      ...explanation,
      ...(asked.graphs && { graphs: await graphsOf(document, score) }),
    };
  };

  // Calls take turns, which bounds memory and lets `close` wait for those under way.
  const inTurn = takingTurns();
  let closed = false;
  return {
    async detect(texts, asked = {}) {
      assertTexts(texts);
      if (closed) throw new KampffError("the detector has been closed");
      const judge = judgeAt(calibration, asked.falsePositiveRate);
      return inTurn(async () => {
        const results: Result[] = [];
        for (const text of texts) results.push(await detectOne(text, judge, asked));
        return results;
      });
    },
    async close() {
      closed = true;
      await inTurn(() => scorer.close());
    },
  };
}
