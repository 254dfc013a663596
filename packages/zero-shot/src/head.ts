import { type Arrays, type Label, type NdArray, vector } from "@kampff/core";
import {
  fitLogistic,
  type LinearArrays,
  linearFromArrays,
  linearLogit,
  linearToArrays,
  standardise,
} from "@kampff/linear";

/** With the squares, a statistic can count as machine at both its ends: small samplers are wild, and assistants tame. */
export type Degree = 1 | 2;

function powers(row: Float32Array, degree: Degree): Float32Array {
  return degree === 1 ? row : Float32Array.of(...row, ...row.map((value) => value * value));
}

/** Logistic regression on standardised features. */
export function fitHead(features: readonly number[][], labels: readonly Label[], degree: Degree, l2: number): Arrays {
  const rows = features.map((own) => Float32Array.from(own));
  const { mean, scale } = standardise(rows);
  const head = fitLogistic({ rows: rows.map((row) => powers(row, degree)), width: degree * mean.length, labels, l2 });
  return { ...linearToArrays(head), mean: vector(mean), scale: vector(scale) };
}

export function headLogit(features: readonly number[], arrays: Arrays, degree: Degree): number {
  const { mean, scale, ...head } = arrays as LinearArrays & Record<"mean" | "scale", NdArray>;
  const row = Float32Array.from(features, (value, at) => (value - mean.data[at]) * scale.data[at]);
  return linearLogit(linearFromArrays(head), powers(row, degree));
}
