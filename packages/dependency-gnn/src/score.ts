import { parseJsonArray, type RuntimeOptions, type Scorer, underPrefix } from "@kampff/core";
import { asConstants, compileLazily } from "@kampff/nn";
import { Parser } from "@kampff/parser";
import type { Model } from "@kampff/pipeline";
import type { DependencyGnnConfig } from "./config.ts";
import { GraphEncoder } from "./encoding.ts";
import { dependencyGraph } from "./graph.ts";
import { classifyGraphs } from "./network.ts";

export async function openDependencyGnn(
  { config, arrays }: Model<DependencyGnnConfig>,
  runtime: RuntimeOptions,
): Promise<Scorer> {
  const parser = new Parser(underPrefix("parser", arrays), runtime);
  const encoder = new GraphEncoder(config, parser, parseJsonArray(arrays.vocabulary));
  const program = compileLazily(() => ({
    logits: classifyGraphs(config, asConstants(underPrefix("network", arrays))).logits,
  }));
  return {
    async score(document) {
      let [total, words] = [0, 0];
      for await (const graph of encoder.read(document)) {
        const { logits } = await program.run(encoder.feeds([graph]));
        total += graph.words.length * logits.data[0];
        words += graph.words.length;
      }
      return {
        logit: total / words,
        graphs: async () => ({ "dependency-gnn": dependencyGraph(await parser.parse(document)).export() }),
      };
    },
    async close() {
      await Promise.all([program.close(), parser.close()]);
    },
  };
}
