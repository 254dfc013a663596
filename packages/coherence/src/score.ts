import { Document, KampffError, type LoadOptions, type Scorer, underPrefix } from "@kampff/core";
import { asConstants, compileLazily, type Feeds } from "@kampff/nn";
import type { Model } from "@kampff/pipeline";
import { FrozenEncoder } from "@kampff/pretrained";
import type { CoherenceConfig } from "./config.ts";
import { type EntityGraph, entityGraph } from "./entity-graph.ts";
import { GraphHalf } from "./graph-half.ts";
import { classifyPassage } from "./network.ts";
import type { Outline } from "./passages.ts";

export interface CoherenceScorer extends Scorer {
  /** The graphs of all of a text's windows, as one. */
  graphOf(text: string): Promise<EntityGraph>;
}

export async function openCoherence(
  { config, arrays, base }: Model<CoherenceConfig>,
  options: LoadOptions,
): Promise<CoherenceScorer> {
  const encoder = await FrozenEncoder.open(config.encoder, { ...options, trainedOn: base });
  const half = config.graph && (await GraphHalf.open(config.graph, encoder, arrays, options));
  const program = compileLazily(
    () => {
      const weights = asConstants(underPrefix("network", arrays));
      return { logit: classifyPassage(config, encoder.checkpoint.config.width, weights).logits };
    },
    { threads: 1 },
  );
  async function graphOf(document: Document): Promise<EntityGraph> {
    if (!half) throw new KampffError("this model was trained without its graph half");
    const outline = await half.outline(document);
    const whole = entityGraph([], 1);
    for await (const window of encoder.read(document)) whole.import(half.passage(outline, window).graph.export(), true);
    return whole;
  }
  return {
    async score(document) {
      let outline: Outline | undefined;
      let [total, windows] = [0, 0];
      for await (const window of encoder.read(document)) {
        // Inside the loop, so that other members wait for this one while it parses.
        outline ??= await half?.outline(document);
        const feeds: Feeds = { states: window.states };
        if (half && outline) {
          const passage = half.passage(outline, window);
          Object.assign(feeds, half.feeds(passage, await half.stepWeights(passage)));
        }
        total += (await program.run(feeds)).logit.data[0];
        windows++;
        if (config.windows === "first") break;
      }
      return {
        logit: total / windows,
        graphs: half ? async () => ({ coherence: (await graphOf(document)).export() }) : undefined,
      };
    },
    graphOf: (text) => graphOf(new Document(text)),
    async close() {
      await Promise.all([program.close(), half?.close()]);
      await encoder.close();
    },
  };
}
