// A stand-in for BERT's next-sentence head, on states that are already computed: sigmoid(⟨A·first, B·second⟩ + b).
import { join } from "node:path";
import { Random, vector } from "@kampff/core";
import { columnMeans } from "@kampff/linear";
import {
  add,
  asConstants,
  dense,
  denseParameters,
  type Feeds,
  filled,
  fit,
  input,
  logisticLoss,
  mean,
  multiply,
  type Parameters,
  stack,
  subtract,
  sum,
  type Tensor,
  type TrainingConfig,
  type Weights,
} from "@kampff/nn";
import type { FitContext } from "@kampff/pipeline";

const RANK = 32;
const TRAINING: TrainingConfig = {
  epochs: 4,
  batchSize: 128,
  rate: 2e-3,
  schedule: "linear",
  warmup: 0.05,
  weightDecay: 0.1,
  clipNorm: 1,
  validateEvery: 1000,
  patience: null,
  keep: "last",
};

export type Pair = readonly [first: Float32Array, second: Float32Array];

export function pairFeeds(pairs: readonly Pair[]): Feeds {
  return { first: stack(pairs.map(([first]) => first)), second: stack(pairs.map(([, second]) => second)) };
}

/** [pairs, 1] */
export function pairLogits(weights: Weights): Tensor {
  const [first, second] = ["first", "second"].map((name) =>
    dense(subtract(input(name, ["pairs", ...weights.centre.shape]), weights.centre), weights, name),
  );
  return add(sum(multiply(first, second), [1]), weights.bias);
}

/** Learns to tell true pairs from those whose second sentence comes from elsewhere, as BERT did. */
export async function fitSmallNextSentence(
  pairs: readonly Pair[],
  width: number,
  seed: number,
  { workFolder, reporter, threads }: FitContext,
): Promise<Parameters> {
  const random = new Random(seed, "next sentence");
  const examples = pairs.flatMap((pair) => [
    { pair, label: 1 },
    { pair: [pair[0], pairs[random.below(pairs.length)][1]] as Pair, label: 0 },
  ]);
  const fixed = {
    centre: vector(
      Float32Array.from(
        columnMeans(
          pairs.map(([first]) => first),
          width,
        ),
      ),
    ),
  };
  const held = Math.floor(examples.length / 20);
  const { parameters } = await fit({
    parameters: {
      ...denseParameters("first", width, RANK, random),
      ...denseParameters("second", width, RANK, random),
      bias: filled([1], 0),
    },
    loss: (weights) =>
      mean(logisticLoss(pairLogits({ ...weights, ...asConstants(fixed) }), input("labels", ["pairs", 1])), 0),
    feed: (batch) => [
      { ...pairFeeds(batch.map(({ pair }) => pair)), labels: stack(batch.map(({ label }) => Float32Array.of(label))) },
    ],
    train: examples.slice(held),
    validation: examples.slice(0, held),
    config: TRAINING,
    seed,
    checkpointFile: join(workFolder, "next-sentence.safetensors"),
    threads,
    // A step is one run.
    overlaps: false,
    reporter,
  });
  return { ...parameters, ...fixed };
}
