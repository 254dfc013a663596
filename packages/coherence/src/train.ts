import { join } from "node:path";
import { type Arrays, Document, type Label, type LabelledText, type NdArray, withPrefix } from "@kampff/core";
import { sampleWithValidation } from "@kampff/datasets";
import { asConstants, classifierLoss, type Feeds, fit, fitLinearHead, labelFeeds } from "@kampff/nn";
import { load, type Parser, parseAll } from "@kampff/parser";
import type { FitContext, Fitted } from "@kampff/pipeline";
import { FrozenEncoder, StateCache } from "@kampff/pretrained";
import type { Span } from "@kampff/text";
import type { CoherenceConfig, GraphConfig } from "./config.ts";
import { GraphHalf } from "./graph-half.ts";
import { classifyPassage, initialParameters, pooledText } from "./network.ts";
import { neighbours, recordBert } from "./next-sentence.ts";
import { type Outline, outlineOf, sentencesIn } from "./passages.ts";
import { fitSmallNextSentence, type Pair } from "./small-next-sentence.ts";
import { extractVectors } from "./word-vectors.ts";

const NEXT_SENTENCE_WINDOWS = 8000;

interface Example {
  outline: Outline;
  window: Span;
  ids: Int32Array;
  label: Label;
  /** Kept from the first epoch, since BERT costs far more than all the rest. */
  stepWeights?: Float32Array;
}

async function examplesOf(
  crops: readonly LabelledText[],
  config: CoherenceConfig,
  encoder: FrozenEncoder,
  parser: Parser | undefined,
  { reporter }: FitContext,
): Promise<Example[]> {
  const texts = crops.map(({ text }) => text);
  const examples: Example[] = [];
  let index = 0;
  for await (const document of parser ? parseAll(parser, texts, reporter) : texts.map((text) => new Document(text))) {
    const { label } = crops[index++];
    const outline = config.graph
      ? await outlineOf(document, encoder, parser)
      : { text: "", tokens: await document.get(encoder.checkpoint.tokeniser.tokens), sentences: [], mentions: [] };
    const windows = encoder.spans(outline.tokens.length).slice(0, config.windows === "first" ? 1 : undefined);
    examples.push(
      ...windows.map((window) => ({ outline, window, ids: outline.tokens.subarray(window.start, window.end), label })),
    );
  }
  return examples;
}

/** The parts of the graph half that are settled before the network trains. */
async function prepareGraphHalf(
  graph: GraphConfig,
  train: readonly Example[],
  cache: StateCache,
  seed: number,
  context: FitContext,
): Promise<Arrays> {
  const arrays: Arrays = {};
  if (graph.wordVectors?.file) {
    const names = train.flatMap(({ outline: { text, mentions } }) =>
      mentions.map(({ start, end }) => text.slice(start, end)),
    );
    Object.assign(
      arrays,
      withPrefix("wordVectors", await extractVectors(graph.wordVectors.file, graph.wordVectors.keep, new Set(names))),
    );
  }
  if (graph.nextSentence === "bert")
    Object.assign(arrays, withPrefix("nextSentence", await recordBert(graph, context)));
  if (graph.nextSentence === "small") {
    const pairs: Pair[] = [];
    for await (const [{ outline, window }, states] of cache.encodeEach(train.slice(0, NEXT_SENTENCE_WINDOWS)))
      pairs.push(...neighbours(sentencesIn(outline, { ...window, states })));
    const width = (await cache.encode(train[0].ids)).shape[1];
    Object.assign(arrays, withPrefix("nextSentence", await fitSmallNextSentence(pairs, width, seed, context)));
  }
  return arrays;
}

export async function fitCoherence(config: CoherenceConfig, context: FitContext): Promise<Fitted> {
  const { threads, reporter, workFolder } = context;
  const { graph, seed } = config;
  const parser = graph?.nodes === "noun-phrases" ? await load(graph.parser, { threads, overlaps: true }) : undefined;
  const encoder = await FrozenEncoder.open(config.encoder, { threads, overlaps: true, reporter });
  let half: GraphHalf | undefined;
  try {
    const { width } = encoder.checkpoint.config;
    const crops = sampleWithValidation(context.texts(), config.sampling, seed);
    const train = await examplesOf(crops.train, config, encoder, parser, context);
    const validation = await examplesOf(crops.validation, config, encoder, parser, context);
    const cache = new StateCache(encoder);

    async function* feed(
      examples: readonly Example[],
      graphHalf?: GraphHalf,
    ): AsyncGenerator<Feeds & { label: NdArray }> {
      for await (const [example, states] of cache.encodeEach(examples)) {
        const feeds = { states, ...labelFeeds([{ label: example.label, length: example.ids.length }]) };
        if (graphHalf) {
          const passage = graphHalf.passage(example.outline, { ...example.window, states });
          example.stepWeights ??= await graphHalf.stepWeights(passage);
          Object.assign(feeds, graphHalf.feeds(passage, example.stepWeights));
        }
        yield feeds;
      }
    }

    const headExamples = train.slice(0, config.head.fitCount);
    const headData = {
      features: () => pooledText(config, width),
      runs: feed(headExamples),
      count: headExamples.length,
    };
    const { head, fixed } = await fitLinearHead({ ...headData, l2: config.head.l2, ...context });

    const arrays: Arrays = { ...(parser && withPrefix("parser", parser.arrays)) };
    if (graph) {
      Object.assign(arrays, await prepareGraphHalf(graph, train, cache, seed, context));
      half = await GraphHalf.open(graph, encoder, arrays, context);
    }
    const { parameters } = await fit({
      parameters: { ...initialParameters(config, width, half?.nodeWidth), ...head },
      loss: (weights) =>
        classifierLoss(
          classifyPassage(config, width, { ...weights, ...asConstants(fixed) }),
          config.training.objective,
        ),
      rateScale: (name) => (name.startsWith("head.") ? config.head.rateScale : 1),
      feed: (examples) => feed(examples, half),
      train,
      validation,
      config: config.training,
      seed,
      checkpointFile: join(workFolder, "training.safetensors"),
      threads,
      reporter,
    });
    return {
      arrays: { ...arrays, ...withPrefix("network", { ...parameters, ...fixed }) },
      base: encoder.checkpoint.record,
    };
  } finally {
    await Promise.all([encoder.close(), parser?.close(), half?.close()]);
  }
}
