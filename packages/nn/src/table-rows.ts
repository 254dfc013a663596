// A run reads few rows of a table of word vectors, so it is given only those, and gives a gradient only for those.
import type { NdArray } from "@kampff/core";

export interface TableRows {
  /** The different rows that were asked for. */
  rows: number[];
  /** Their values, [rows, width]. */
  table: NdArray;
  /** The positions that were given, as rows of that smaller table. */
  positions: NdArray<Int32Array>;
}

export function rowsInUse({ shape: [count, width], data }: NdArray, wanted: NdArray<Int32Array>): TableRows {
  const rows: number[] = [];
  const placesFromOne = new Int32Array(count);
  const positions = new Int32Array(wanted.data.length);
  for (let index = 0; index < positions.length; index++) {
    const row = wanted.data[index];
    placesFromOne[row] ||= rows.push(row);
    positions[index] = placesFromOne[row] - 1;
  }
  const values = new Float32Array(rows.length * width);
  for (let place = 0, at = 0; place < rows.length; place++) {
    for (let from = rows[place] * width, end = from + width; from < end; ) values[at++] = data[from++];
  }
  return {
    rows,
    table: { shape: [rows.length, width], data: values },
    positions: { shape: wanted.shape, data: positions },
  };
}

/** Adds each row of `values` to the row of `total` that `rows` names. */
export function addToRows(total: Float64Array, rows: readonly number[], { shape: [, width], data }: NdArray): void {
  for (let place = 0, at = 0; place < rows.length; place++) {
    for (let to = rows[place] * width, end = to + width; to < end; ) total[to++] += data[at++];
  }
}
