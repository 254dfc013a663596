import { type LoadOptions, type Scorer, sum, underPrefix } from "@kampff/core";
import { sigmoid } from "@kampff/linear";
import { asConstants, compileLazily, filled } from "@kampff/nn";
import { Parser } from "@kampff/parser";
import type { Model } from "@kampff/pipeline";
import { FrozenEncoder } from "@kampff/pretrained";
import type { RobertaBilstmConfig } from "./config.ts";
import { classifyWindow } from "./network.ts";
import { asRead, tagFeeds, tagsOf } from "./reading.ts";

function combineWindows(logits: readonly number[], average: RobertaBilstmConfig["average"]): number {
  if (average === "logits") return sum(logits) / logits.length;
  return Math.log(sum(logits.map(sigmoid)) / sum(logits.map((logit) => sigmoid(-logit))));
}

export async function openRobertaBilstm(
  { config, arrays, base }: Model<RobertaBilstmConfig>,
  options: LoadOptions,
): Promise<Scorer> {
  const encoder = await FrozenEncoder.open(config.encoder, { ...options, depth: config.depth, trainedOn: base });
  const parser = config.tags ? new Parser(underPrefix("parser", arrays)) : undefined;
  const program = compileLazily(
    () => ({ logit: classifyWindow(encoder, config, asConstants(underPrefix("network", arrays))).logits }),
    options,
  );
  const dropout = filled([1, 2 * config.width], 1);
  return {
    async score(given) {
      const document = asRead(given, config);
      const tags = parser && (await tagsOf(document, encoder, parser));
      const logits: number[] = [];
      for await (const window of encoder.read(document))
        logits.push((await program.run({ states: window.states, dropout, ...tagFeeds(tags, window) })).logit.data[0]);
      return { logit: combineWindows(logits, config.average) };
    },
    close: async () => void (await Promise.all([program.close(), parser?.close(), encoder.close()])),
  };
}
