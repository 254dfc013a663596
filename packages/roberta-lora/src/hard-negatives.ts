import { join } from "node:path";
import { cachedAsync, type LabelledText, overlapping, range, runsUnderWay, vector } from "@kampff/core";
import type { Emphasis } from "@kampff/datasets";
import { asConstants, compile, type Parameters } from "@kampff/nn";
import type { FitContext } from "@kampff/pipeline";
import type { FrozenEncoder } from "@kampff/pretrained";
import type { RobertaLoraConfig } from "./config.ts";
import { classifyWindow } from "./network.ts";

/** Enough to rank a text, at a third of the cost of a whole window. */
const TOKENS_READ = 96;

/** Scores every human text with the head on frozen layers, and weighs up the groups of those that look most machine-written. */
export async function mineHardNegatives(
  texts: readonly LabelledText[],
  head: Parameters,
  encoder: FrozenEncoder,
  config: RobertaLoraConfig,
  { workFolder, reporter }: FitContext,
): Promise<Emphasis | undefined> {
  if (!config.hardNegatives || config.head.fitCount === 0) return undefined;
  const { share, weight } = config.hardNegatives;
  const humans = texts.filter(({ label }) => label === 0);
  const { logits } = await cachedAsync(join(workFolder, "human-logits.safetensors"), async () => {
    const task = reporter.task(`Looking for hard negatives among ${humans.length} human texts`, humans.length);
    const { logits: logit } = classifyWindow(encoder, { ...config, tokens: null }, asConstants(head));
    const program = await compile({ logit }, encoder.runtime);
    const values: number[] = [];
    async function logitOf({ text }: LabelledText): Promise<number> {
      const ids = await encoder.checkpoint.tokeniser.encode(text.slice(0, 10 * TOKENS_READ));
      const states = await encoder.encode(ids.subarray(0, Math.min(TOKENS_READ, config.encoder.window.size)));
      return (await program.run({ states })).logit.data[0];
    }
    try {
      for await (const value of overlapping(humans, runsUnderWay(encoder.runtime), logitOf))
        task.update(values.push(value));
    } finally {
      await program.close();
    }
    task.finish();
    return { logits: vector(Float32Array.from(values)) };
  });
  const hardestFirst = range(humans.length).sort((a, b) => logits.data[b] - logits.data[a]);
  return new Map(
    hardestFirst.slice(0, Math.round(share * humans.length)).map((index) => [humans[index].group, weight]),
  );
}
