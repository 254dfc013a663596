import {
  cachedAsync,
  cachePath,
  Document,
  encodeSafetensors,
  fingerprint,
  Lazy,
  overlapping,
  runsUnderWay,
  sha256,
  vector,
} from "@kampff/core";
import type { Model, RunOptions } from "./kind.ts";

const TEXTS_A_FILE = 250;

/** Logits for many supported texts. They are cached by model and text, so that training never scores a set twice. */
export async function logitsOf(model: Model, texts: readonly string[], options: RunOptions): Promise<number[]> {
  const { kind, config, base, arrays, normaliserVersion } = model;
  if (kind.logits) return kind.logits(model, texts, options);
  const identity = fingerprint([kind.name, config, base, sha256(encodeSafetensors(arrays)), normaliserVersion]);
  const scorer = new Lazy(() => kind.open(model, { ...options, overlaps: true }));
  const logitOf = async (text: string): Promise<number> =>
    (await (await scorer.get()).score(new Document(text, normaliserVersion))).logit;
  const task = options.reporter.task(`Scoring ${texts.length} texts with ${kind.name}`, texts.length);
  const all: number[] = [];
  try {
    for (let start = 0; start < texts.length; start += TEXTS_A_FILE) {
      const chunk = texts.slice(start, start + TEXTS_A_FILE);
      const { logits } = await cachedAsync(cachePath("logits-1", fingerprint([identity, ...chunk])), async () => {
        const values: number[] = [];
        for await (const logit of overlapping(chunk, runsUnderWay(options), logitOf))
          task.update(start + values.push(logit));
        return { logits: vector(Float64Array.from(values)) };
      });
      all.push(...logits.data);
    }
  } finally {
    await scorer.release((opened) => opened.close());
  }
  task.finish();
  return all;
}
