import { Random, range } from "@kampff/core";
import { expect, test } from "vitest";
import { multiscalePrior } from "./batch-losses.ts";
import * as nn from "./index.ts";

const row = (...values: number[]) => ({ shape: [1, values.length], data: Float32Array.from(values) });

/** Each example is its own run. Its logit is the sum of its embedding. */
async function objectiveOf(kind: string, matrix, examples: { x: number[]; label: number; length: number }[]) {
  const objective = await nn.compileObjective(
    (weights) => {
      const embeddings = nn.matmul(nn.input("x", [1, 2]), weights.matrix);
      return nn.classifierLoss(
        { logits: nn.sum(embeddings, [1]), embeddings },
        { ...nn.CROSS_ENTROPY, kind, weight: 2 },
      );
    },
    { matrix },
  );
  const runs = examples.map((example) => ({ x: row(...example.x), ...nn.labelFeeds([example]) }));
  return {
    whole: (own = matrix) => objective.gradients({ matrix: own }, runs),
    plain: () => objective.loss({ matrix }, runs),
  };
}

const IDENTITY = { shape: [2, 2], data: Float32Array.of(1, 0, 0, 1) };
const onCircle = (degrees: number, label: number, length = 1) => ({
  x: [Math.cos, Math.sin].map((wave) => 3 * wave((degrees * Math.PI) / 180)),
  label,
  length,
});
const chord = (degrees: number) => 2 * Math.sin((degrees * Math.PI) / 360);
const sigmoid = (z: number) => 1 / (1 + Math.exp(-z));

async function batchPart(kind: string, examples) {
  const { whole, plain } = await objectiveOf(kind, IDENTITY, examples);
  return ((await whole()).loss - (await plain())) / 2;
}

test("the multiscale prior is the expected end of the walk", () => {
  // Two steps from the top: up-up .04 and down-up .16 end at 1, up-down .16 at 1/2, and down-down at 0.
  expect([1, 2].map((length) => multiscalePrior(length, 0.2))).toEqual([
    expect.closeTo(0.2, 9),
    expect.closeTo(0.28, 9),
  ]);
  expect(multiscalePrior(400, 0.2)).toBeCloseTo(0.4, 2);
});

test("each batch loss equals its formula on a worked case", async () => {
  const three = [onCircle(0, 0), onCircle(90, 0), onCircle(30, 1)];
  expect(await batchPart("contrastive", three)).toBeCloseTo((chord(90) ** 2 + (1 - chord(30)) ** 2 + 0) / 2 / 3, 4);
  // The machine text has no other of its class, so it anchors no triplet.
  expect(await batchPart("triplet", three)).toBeCloseTo(
    (1 + chord(90) - chord(30) + (1 + chord(90) - chord(60))) / 3,
    4,
  );
  const four = [...three, onCircle(180, 1)];
  const gaps = [chord(90) - chord(30), chord(90) - chord(60), chord(150) - chord(30), chord(150) - chord(90)];
  expect(await batchPart("triplet", four)).toBeCloseTo(1 + gaps.reduce((a, b) => a + b) / 4, 4);

  const human = { x: [-1, 0], label: 0, length: 2 };
  const risk = (logit: number) => batchPart("positive-unlabelled", [human, { x: [logit, 0], label: 1, length: 9 }]);
  expect(await risk(0.5)).toBeCloseTo(0.28 * sigmoid(-1) + sigmoid(-0.5) - 0.28 * sigmoid(1), 4);
  expect(await risk(5)).toBeCloseTo(0.28 * sigmoid(-1), 4);
});

test.each(["positive-unlabelled", "contrastive", "triplet"])(
  "%s: gradients through separate runs match finite differences",
  async (kind) => {
    const random = new Random(kind);
    const matrix = nn.randomMatrix(2, 2, random);
    const examples = range(6).map((index) => ({
      x: [random.normal(), random.normal()],
      label: index % 2,
      length: 3 + index,
    }));
    const { whole } = await objectiveOf(kind, matrix, examples);
    const { gradients } = await whole();
    for (const at of range(4)) {
      const nudged = async (by: number) =>
        (await whole({ ...matrix, data: matrix.data.with(at, matrix.data[at] + by) })).loss;
      expect(gradients.matrix.data[at]).toBeCloseTo(((await nudged(1e-3)) - (await nudged(-1e-3))) / 2e-3, 1.5);
    }
  },
);
