import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  assertVacant,
  fingerprint,
  groupBy,
  mergeConfig,
  parseConfig,
  type Random,
  type Reporter,
  stderrReporter,
  sum,
  vector,
  writeModelFolder,
} from "@kampff/core";
import { add, crossEntropy, dropoutMask, type Feeds, filled, fit, input, type Tensor, type Weights } from "@kampff/nn";
import { NORMALISER_VERSION } from "@kampff/text";
import { batchOf, groupByLength } from "./batch.ts";
import { DEFAULT_CONFIG, type Labels, type ParserConfig, schema } from "./config.ts";
import { readConllu, type Tree } from "./conllu.ts";
import { FEATURES, featuriserFor, ROWS_A_PART } from "./features.ts";
import { encode, initialParameters, layerWidths, relationScores } from "./network.ts";
import { packParser } from "./weights.ts";

export interface ParserTrainOptions {
  /** CoNLL-U files. */
  train: string;
  validation?: string;
  out: string;
  config?: unknown;
  threads?: number;
  reporter?: Reporter;
}

function lossOf(config: ParserConfig, weights: Weights): Tensor {
  const encoded = encode(config, weights, true);
  const outputs = { tags: encoded.tags, arcs: encoded.arcs, relations: relationScores(encoded, weights) };
  return Object.entries(outputs)
    .map(([name, logits]) => crossEntropy(logits, input(`gold.${name}`, logits.shape)))
    .reduce((total, loss) => add(total, loss));
}

function feederOf(
  config: ParserConfig,
  labels: Labels,
  train: readonly Tree[],
): (trees: readonly Tree[], random?: Random) => Feeds {
  const featuriser = featuriserFor(config.buckets);
  const seen = groupBy(
    train.flatMap(({ words }) => words),
    ({ form }) => form.toLowerCase(),
  );
  return (trees, random) => {
    const { starts, rows, steps, feeds } = batchOf(
      trees.map(({ words }) => words.map(({ form }) => form)),
      featuriser,
    );
    const gold = {
      "gold.tags": filled([rows, labels.tags.length], 0),
      "gold.relations": filled([rows, labels.relations.length], 0),
      "gold.arcs": filled([trees.length, steps, steps], 0),
    };
    const heads = new Int32Array(rows);
    // Every word counts alike, whatever the size of its run.
    const weight = 1 / config.runWords;
    const mark = (name: keyof typeof gold, row: number, column: number): void => {
      if (column >= 0) gold[name].data[row * (gold[name].shape.at(-1) as number) + column] = weight;
    };
    trees.forEach(({ words }, sentence) => {
      words.forEach(({ form, tag, head, relation }, index) => {
        const row = starts[sentence] + index + 1;
        heads[row] = starts[sentence] + head;
        mark("gold.tags", row, labels.tags.indexOf(tag));
        mark("gold.relations", row, labels.relations.indexOf(relation));
        mark("gold.arcs", sentence * steps + index + 1, head);
        const count = seen.get(form.toLowerCase())?.length ?? 0;
        if (random && random.uniform() * (config.wordDropout + count) < config.wordDropout) {
          feeds.features.data.fill(0, row * FEATURES, row * FEATURES + ROWS_A_PART);
        }
      });
    });
    const masks = layerWidths(config).map((width, layer) => [
      `dropout.${layer}`,
      dropoutMask([rows, width], config.dropout, random),
    ]);
    return { ...feeds, ...gold, ...Object.fromEntries(masks), heads: vector(heads) };
  };
}

/** Trains a parser and writes its folder. Run again after an interruption, it goes on from `<out>.partial`. */
export async function trainParser(options: ParserTrainOptions): Promise<void> {
  const { out, threads, reporter = stderrReporter } = options;
  const config = parseConfig(schema, mergeConfig(DEFAULT_CONFIG, options.config));
  assertVacant(out);
  const train = await readConllu(options.train);
  const validation = options.validation ? await readConllu(options.validation) : [];
  const distinct = (key: "tag" | "relation"): string[] =>
    [...new Set(train.flatMap(({ words }) => words.map((word) => word[key])))].sort();
  const labels = { tags: distinct("tag"), relations: distinct("relation") };
  const runsOf = (trees: readonly Tree[]): Tree[][] =>
    groupByLength(
      trees.map(({ words }) => words.length),
      config.runWords,
    ).map((group) => group.map((index) => trees[index]));

  const data = { fingerprint: fingerprint(train), texts: train.length, sources: [] };
  const run = fingerprint([config, data, ...validation]);
  const work = `${resolve(out)}.partial`;
  const feedRun = feederOf(config, labels, train);
  reporter.note(`Training the parser on ${sum(train.map(({ words }) => words.length))} words`);
  const { parameters } = await fit({
    parameters: initialParameters(config, labels),
    loss: (weights) => lossOf(config, weights),
    lookups: { embeddings: "features" },
    *feed(runs, random) {
      for (const trees of runs) yield feedRun(trees, random);
    },
    train: runsOf(train),
    validation: runsOf(validation),
    config: config.training,
    seed: config.seed,
    checkpointFile: join(work, `${run}.safetensors`),
    threads,
    reporter,
  });
  await writeModelFolder(
    out,
    { kind: "parser", config, normaliserVersion: NORMALISER_VERSION, data, run },
    packParser({ config, labels, parameters }),
  );
  await rm(work, { recursive: true, force: true });
}
