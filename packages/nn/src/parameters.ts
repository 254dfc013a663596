import type { NdArray, Random } from "@kampff/core";
import { constant, type Tensor } from "./tensor.ts";

/** A model's trainable numbers, by name. */
export type Parameters = Record<string, NdArray>;

/** The same as tensors. A model is a function of these, so one definition serves training and inference. */
export type Weights = Record<string, Tensor>;

export function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));
}

export function asConstants(parameters: Parameters): Weights {
  return mapValues(parameters, constant);
}

export function filled(shape: readonly number[], value: number): NdArray {
  return { shape, data: new Float32Array(shape.reduce((size, length) => size * length, 1)).fill(value) };
}

/** An [inputs, outputs] matrix, uniform in ±1/√inputs as in PyTorch's linear layers. */
export function randomMatrix(inputs: number, outputs: number, random: Random): NdArray {
  const data = Float32Array.from({ length: inputs * outputs }, () => (2 * random.uniform() - 1) / Math.sqrt(inputs));
  return { shape: [inputs, outputs], data };
}

/** A table of vectors with normal entries. */
export function randomTable(rows: number, width: number, deviation: number, random: Random): NdArray {
  return { shape: [rows, width], data: new Float32Array(rows * width).map(() => deviation * random.normal()) };
}

/** A dropout mask to multiply by: 0 with probability `rate`, and otherwise 1 / (1 - rate). All ones without `random`. */
export function dropoutMask(shape: readonly number[], rate: number, random: Random | undefined): NdArray {
  const mask = filled(shape, 1);
  const { data } = mask;
  if (random) for (let i = 0; i < data.length; i++) data[i] = Number(random.uniform() >= rate) / (1 - rate);
  return mask;
}

/** Rows of one length as a matrix. There must be at least one. */
export function stack(rows: readonly Float32Array[]): NdArray {
  const matrix = filled([rows.length, rows[0].length], 0);
  for (const [index, row] of rows.entries()) matrix.data.set(row, index * row.length);
  return matrix;
}

export function copyOf(parameters: Parameters): Parameters {
  return mapValues(parameters, ({ shape, data }) => ({ shape, data: data.slice() }));
}

export function zerosLike(parameters: Parameters): Parameters {
  return mapValues(parameters, ({ shape }) => filled(shape, 0));
}
