import { join } from "node:path";
import { jsonArray, type LabelledText, withPrefix } from "@kampff/core";
import { sampleWithValidation } from "@kampff/datasets";
import { fit, type Parameters } from "@kampff/nn";
import { load, parseAll } from "@kampff/parser";
import type { FitContext, Fitted } from "@kampff/pipeline";
import type { DependencyGnnConfig } from "./config.ts";
import { GraphEncoder } from "./encoding.ts";
import { initialParameters } from "./network.ts";
import { graphObjective, type LabelledGraph } from "./objective.ts";
import { commonWords, wordVectorsFor } from "./vocabulary.ts";

export async function fitDependencyGnn(
  config: DependencyGnnConfig,
  { texts, threads, reporter, workFolder }: FitContext,
): Promise<Fitted> {
  const parser = await load(config.parser, { threads, overlaps: true });
  const crops = sampleWithValidation(texts(), config.sampling, config.seed);
  const vocabulary = commonWords(crops.train, config.words.vocabulary);
  const wordVectors = await wordVectorsFor(vocabulary, config);
  const encoder = new GraphEncoder(config, parser, vocabulary);

  async function graphsOf(own: readonly LabelledText[]): Promise<LabelledGraph[]> {
    const graphs: LabelledGraph[] = [];
    let index = 0;
    for await (const document of parseAll(
      parser,
      own.map(({ text }) => text),
      reporter,
    )) {
      const { label } = own[index++];
      for await (const graph of encoder.read(document)) graphs.push({ ...graph, label });
    }
    return graphs;
  }
  const [train, validation] = [await graphsOf(crops.train), await graphsOf(crops.validation)];
  await parser.close();

  const [learnt, fixed]: Parameters[] = config.words.file === null ? [{ wordVectors }, {}] : [{}, { wordVectors }];
  const { parameters } = await fit({
    parameters: { ...initialParameters(config, parser, wordVectors.shape[1]), ...learnt },
    ...graphObjective(config, encoder, fixed),
    train,
    validation,
    checkpointFile: join(workFolder, "training.safetensors"),
    threads,
    reporter,
  });
  return {
    arrays: {
      ...withPrefix("network", { ...parameters, ...fixed }),
      vocabulary: jsonArray(vocabulary),
      ...withPrefix("parser", parser.arrays),
    },
  };
}
