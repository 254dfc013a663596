// Losses over a whole batch. Each reads the feeds `label` (1 for machine), and the first reads `length` too.
import { type NdArray, range, remembering } from "@kampff/core";
import { relu, sigmoid, sqrt } from "./activations.ts";
import { add, divide, matmul, mean, multiply, subtract, sum } from "./arithmetic.ts";
import type { BatchLoss } from "./objective.ts";
import type { Feeds } from "./program.ts";
import { transpose } from "./shaping.ts";
import { input, type Tensor } from "./tensor.ts";

function fed(runs: readonly Feeds[], name: string): number[] {
  return runs.flatMap((feeds) => [...feeds[name].data]);
}

/** A spliced example, whose label lies between, counts as its larger part. */
function classesOf(runs: readonly Feeds[]): number[] {
  return fed(runs, "label").map(Math.round);
}

function matrix(rows: number, columns: number, at: (row: number, column: number) => number): NdArray {
  const data = Float32Array.from(range(rows * columns), (index) => at(Math.floor(index / columns), index % columns));
  return { shape: [rows, columns], data };
}

/**
 * The prior that an unlabelled text of this length is positive: the expected end of a walk over 0, 1/l, ..., 1 that
 * starts at 1 and at each token steps up with probability `tokenPrior`, and otherwise down.
 */
export function multiscalePrior(length: number, tokenPrior: number): number {
  let chances = new Float64Array(length + 1).fill(1, length);
  for (let token = 0; token < length; token++) {
    const next = new Float64Array(length + 1);
    for (let level = 0; level <= length; level++) {
      next[Math.min(level + 1, length)] += tokenPrior * chances[level];
      next[Math.max(level - 1, 0)] += (1 - tokenPrior) * chances[level];
    }
    chances = next;
  }
  return chances.reduce((total, chance, level) => total + (chance * level) / length, 0);
}

/**
 * Tian et al. (2024). Human texts are positive, and machine texts unlabelled, since a short one may show no sign:
 * π·R(human as human) + max(0, R(machine as machine) - π·R(human as machine)), with the sigmoid loss.
 */
export function positiveUnlabelledLoss(logits: Tensor, tokenPrior: number): BatchLoss {
  const priorAt = remembering(4096, (length: number) => multiscalePrior(Math.max(1, length), tokenPrior));
  return {
    rows: logits,
    loss(rows) {
      const [positive, unlabelled] = ["positive", "unlabelled"].map((name) => input(name, rows.shape));
      const machine = sigmoid(rows);
      const negativeRisk = sum(multiply(subtract(unlabelled, positive), subtract(1, machine)));
      return add(sum(multiply(positive, machine)), relu(negativeRisk));
    },
    feeds(_, runs) {
      const [classes, lengths] = [classesOf(runs), fed(runs, "length")];
      const [humans, machines] = [0, 1].map((label) => classes.filter((one) => one === label).length);
      return {
        positive: matrix(classes.length, 1, (row) => (classes[row] === 0 ? priorAt(lengths[row]) / humans : 0)),
        unlabelled: matrix(classes.length, 1, (row) => (classes[row] === 1 ? 1 / machines : 0)),
      };
    },
  };
}

function unitRows(x: Tensor): Tensor {
  return divide(x, sqrt(add(sum(multiply(x, x), [1]), 1e-12)));
}

/** [B, B], between rows of unit length: √(2 - 2·cos). The floor keeps the slope finite on the diagonal. */
function distances(rows: Tensor): Tensor {
  return sqrt(add(relu(subtract(2, multiply(matmul(rows, transpose(rows)), 2))), 1e-6));
}

/** Hadsell, Chopra and LeCun (2006), over all pairs: d²/2 within a class, and max(0, margin - d)²/2 across. */
export function contrastiveLoss(embeddings: Tensor, margin: number): BatchLoss {
  return {
    rows: unitRows(embeddings),
    loss(rows) {
      const apart = distances(rows);
      const short = relu(subtract(margin, apart));
      const [alike, unlike] = ["alike", "unlike"].map((name) => input(name, apart.shape));
      return sum(add(multiply(alike, multiply(apart, apart)), multiply(unlike, multiply(short, short))));
    },
    feeds(_, runs) {
      const classes = classesOf(runs);
      const { length } = classes;
      const pairs = (same: boolean): NdArray =>
        matrix(length, length, (a, b) =>
          a !== b && (classes[a] === classes[b]) === same ? 0.5 / (length * (length - 1)) : 0,
        );
      return { alike: pairs(true), unlike: pairs(false) };
    },
  };
}

/** Hermans, Beyer and Leibe (2017), batch-hard: max(0, margin + d(furthest of its class) - d(nearest of the other)). */
export function tripletLoss(embeddings: Tensor, margin: number): BatchLoss {
  return {
    rows: unitRows(embeddings),
    loss(rows) {
      const apart = distances(rows);
      const gaps = sum(multiply(apart, input("mined", apart.shape)), [1]);
      return mean(relu(add(gaps, input("margins", gaps.shape))), 0);
    },
    feeds({ shape: [count, width], data }, runs) {
      const classes = classesOf(runs);
      const cosine = (a: number, b: number): number =>
        data.subarray(a * width, (a + 1) * width).reduce((total, value, at) => total + value * data[b * width + at], 0);
      const triplets = range(count).map((anchor) => {
        const cosines = range(count).map((other) => cosine(anchor, other));
        const nearestFirst = range(count).sort((a, b) => cosines[b] - cosines[a]);
        const positive = nearestFirst.findLast((other) => other !== anchor && classes[other] === classes[anchor]);
        const negative = nearestFirst.find((other) => classes[other] !== classes[anchor]);
        return positive === undefined || negative === undefined ? undefined : { positive, negative };
      });
      return {
        mined: matrix(
          count,
          count,
          (row, column) => Number(triplets[row]?.positive === column) - Number(triplets[row]?.negative === column),
        ),
        margins: matrix(count, 1, (row) => (triplets[row] ? margin : 0)),
      };
    },
  };
}
