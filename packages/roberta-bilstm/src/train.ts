import { join } from "node:path";
import { Document, type LabelledText, type NdArray, type Random, withPrefix } from "@kampff/core";
import { sampleWithValidation } from "@kampff/datasets";
import {
  asConstants,
  classifierLoss,
  dropoutMask,
  type Feeds,
  fit,
  fitLinearHead,
  labelFeeds,
  meanAndDeviation,
} from "@kampff/nn";
import { load, type Parser } from "@kampff/parser";
import type { FitContext, Fitted } from "@kampff/pipeline";
import { FrozenEncoder, StateCache } from "@kampff/pretrained";
import type { RobertaBilstmConfig } from "./config.ts";
import { classifyWindow, initialParameters, summedLayers } from "./network.ts";
import { asRead, tagFeeds, tagsOf } from "./reading.ts";

interface Example {
  ids: Int32Array;
  /** Shared by the windows of two crops that were drawn as partners. */
  pair: number;
  feeds: Feeds & { label: NdArray };
}

async function examplesOf(
  crops: readonly LabelledText[],
  config: RobertaBilstmConfig,
  encoder: FrozenEncoder,
  parser?: Parser,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const [index, { text, label }] of crops.entries()) {
    const document = asRead(new Document(text), config);
    const tokens = await document.get(encoder.checkpoint.tokeniser.tokens);
    const tags = parser && (await tagsOf(document, encoder, parser));
    for (const window of encoder.spans(tokens.length)) {
      const ids = tokens.subarray(window.start, window.end);
      examples.push({
        ids,
        pair: index >> 1,
        feeds: { ...tagFeeds(tags, window), ...labelFeeds([{ label, length: ids.length }]) },
      });
    }
  }
  return examples;
}

export async function fitRobertaBilstm(config: RobertaBilstmConfig, context: FitContext): Promise<Fitted> {
  const { threads, reporter, workFolder } = context;
  const { shortcut, seed } = config;
  const parser = config.tags ? await load(config.tags.parser) : undefined;
  const encoder = await FrozenEncoder.open(config.encoder, { depth: config.depth, threads, overlaps: true, reporter });
  try {
    const crops = sampleWithValidation(context.texts(), config.sampling, seed);
    const train = await examplesOf(crops.train, config, encoder, parser);
    const cache = new StateCache(encoder);
    async function* feed(examples: readonly Example[], random?: Random): AsyncGenerator<Example["feeds"]> {
      for await (const [{ feeds }, states] of cache.encodeEach(examples))
        yield { ...feeds, states, dropout: dropoutMask([1, 2 * config.width], config.dropout, random) };
    }
    const headExamples = train.slice(0, shortcut?.fitCount ?? 0);
    const { head, fixed } = await fitLinearHead({
      features: () => meanAndDeviation(summedLayers(encoder, config)),
      runs: feed(headExamples),
      count: headExamples.length,
      l2: shortcut?.l2 ?? 0,
      ...context,
    });
    const { parameters } = await fit({
      parameters: { ...initialParameters(encoder, config, 1 + (parser?.labels.tags.length ?? 0)), ...head },
      loss: (weights) =>
        classifierLoss(
          classifyWindow(encoder, config, { ...weights, ...asConstants(fixed) }),
          config.training.objective,
        ),
      rateScale: (name) => (shortcut && name.startsWith("head.") ? shortcut.rateScale : 1),
      pairOf: ({ pair }) => pair,
      feed,
      train,
      validation: await examplesOf(crops.validation, config, encoder, parser),
      config: config.training,
      seed,
      checkpointFile: join(workFolder, "training.safetensors"),
      // Saving whole layers with their moments takes a second or two.
      checkpointSeconds: config.adapters ? undefined : 120,
      threads,
      reporter,
    });
    return {
      arrays: {
        ...withPrefix("network", { ...parameters, ...fixed }),
        ...(parser && withPrefix("parser", parser.arrays)),
      },
      base: encoder.checkpoint.record,
    };
  } finally {
    await Promise.all([encoder.close(), parser?.close()]);
  }
}
