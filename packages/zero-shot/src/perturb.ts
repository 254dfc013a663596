// DetectGPT's perturbations: short spans are masked at random, and T5 fills them.
import { type Random, range } from "@kampff/core";
import type { T5 } from "@kampff/pretrained";
import type { ZeroShotConfig } from "./config.ts";

type Settings = ZeroShotConfig["perturbations"];

/** T5 has 100 masks, and the one after the last closes the fills. */
const MAX_MASKS = 99;
const STEPS_A_WORD = 3;
/** Perturbations that T5 makes together. */
const BATCH = 10;

/** Where the masks start, rising. At least one word lies between two of them. */
export function chooseMasks(words: number, { span, share }: Settings, random: Random): number[] {
  const wanted = Math.min(MAX_MASKS, Math.max(1, Math.floor((share * words) / (span + 2))));
  const starts: number[] = [];
  for (const start of random.shuffled(range(Math.max(1, words - span)))) {
    if (starts.length < wanted && starts.every((other) => Math.abs(other - start) > span)) starts.push(start);
  }
  return starts.sort((a, b) => a - b);
}

/** The words with each masked span replaced. A span for which `fill` has nothing keeps its words. */
export function replaceSpans(
  words: readonly string[],
  starts: readonly number[],
  span: number,
  fill: (mask: number) => string | undefined,
): string {
  const result = [...words];
  for (const [mask, start] of [...starts.entries()].reverse()) {
    const text = fill(mask);
    if (text) result.splice(start, span, text);
  }
  return result.join(" ");
}

export async function perturb(t5: T5, text: string, settings: Settings, random: Random): Promise<string[]> {
  const { tokeniser } = t5.checkpoint;
  const words = text.split(" ");
  const perturbed: string[] = [];
  while (perturbed.length < settings.count) {
    const masks = range(Math.min(BATCH, settings.count - perturbed.length)).map(() =>
      chooseMasks(words.length, settings, random),
    );
    const masked = masks.map((starts) => replaceSpans(words, starts, settings.span, (mask) => `<extra_id_${mask}>`));
    const closing = await Promise.all(masks.map(({ length }) => tokeniser.encodeWhole(`<extra_id_${length}>`)));
    const sampled = await t5.sample(await Promise.all(masked.map((one) => tokeniser.encodeWhole(one))), {
      maxSteps: (masks[0].length + 1) * (1 + STEPS_A_WORD * settings.span),
      uniform: () => random.uniform(),
      isDone: (index, ids) => ids.at(-1) === closing[index].at(-2),
    });
    for (const [index, ids] of sampled.entries()) {
      // Only a fill that another mask closes is whole.
      const found = (await tokeniser.decode([0, ...ids])).matchAll(/<extra_id_(\d+)>([^<]*)(?=<extra_id_)/g);
      const fills = new Map([...found].reverse().map(([, mask, fill]) => [Number(mask), fill.trim()]));
      perturbed.push(replaceSpans(words, masks[index], settings.span, (mask) => fills.get(mask)));
    }
  }
  return perturbed;
}
