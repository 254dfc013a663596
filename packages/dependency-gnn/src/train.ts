import { join } from "node:path";
import { jsonArray, type Label, type LabelledText, withPrefix } from "@kampff/core";
import { sampleWithValidation } from "@kampff/datasets";
import { asConstants, classifierLoss, fit, labelFeeds, type Parameters } from "@kampff/nn";
import { load, parseAll } from "@kampff/parser";
import type { FitContext, Fitted } from "@kampff/pipeline";
import type { DependencyGnnConfig } from "./config.ts";
import { type EncodedGraph, GraphEncoder } from "./encoding.ts";
import { classifyGraphs, initialParameters } from "./network.ts";
import { commonWords, wordVectorsFor } from "./vocabulary.ts";

export async function fitDependencyGnn(
  config: DependencyGnnConfig,
  { texts, reporter, workFolder }: FitContext,
): Promise<Fitted> {
  const parser = await load(config.parser);
  const crops = sampleWithValidation(texts(), config.sampling, config.seed);
  const vocabulary = commonWords(crops.train, config.words.vocabulary);
  const wordVectors = await wordVectorsFor(vocabulary, config);
  const encoder = new GraphEncoder(config, parser, vocabulary);

  async function graphsOf(own: readonly LabelledText[]): Promise<(EncodedGraph & { label: Label })[]> {
    const graphs: (EncodedGraph & { label: Label })[] = [];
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
    loss: (weights) =>
      classifierLoss(classifyGraphs(config, { ...weights, ...asConstants(fixed) }), config.training.objective),
    feed: (graphs, random) => [
      {
        ...encoder.feeds(graphs, random),
        ...labelFeeds(graphs.map(({ label, words }) => ({ label, length: words.length }))),
      },
    ],
    train,
    validation,
    config: config.training,
    seed: config.seed,
    checkpointFile: join(workFolder, "training.safetensors"),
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
