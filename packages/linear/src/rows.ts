export interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

export type Row = Float32Array | SparseRow;

export function dotRow(row: Row, weights: Float32Array | Float64Array): number {
  let total = 0;
  if (row instanceof Float32Array) {
    // Four at a time, since each addition to the total waits for the last.
    let i = 0;
    for (; i + 3 < row.length; i += 4)
      total +=
        row[i] * weights[i] + row[i + 1] * weights[i + 1] + (row[i + 2] * weights[i + 2] + row[i + 3] * weights[i + 3]);
    for (; i < row.length; i++) total += row[i] * weights[i];
  } else {
    const { columns, values } = row;
    for (let i = 0; i < columns.length; i++) total += values[i] * weights[columns[i]];
  }
  return total;
}

/** target += scale · row */
export function addRow(target: Float64Array, scale: number, row: Row): void {
  if (row instanceof Float32Array) {
    for (let i = 0; i < row.length; i++) target[i] += scale * row[i];
  } else {
    const { columns, values } = row;
    for (let i = 0; i < columns.length; i++) target[columns[i]] += scale * values[i];
  }
}

export function columnMeans(rows: readonly Row[], width: number): Float64Array {
  const means = new Float64Array(width);
  for (const row of rows) addRow(means, 1 / rows.length, row);
  return means;
}

/** Brings each column to mean 0 and deviation 1, in place, as (x - mean) · scale. */
export function standardise(rows: readonly Float32Array[]): { mean: Float32Array; scale: Float32Array } {
  const width = rows[0].length;
  const mean = Float32Array.from(columnMeans(rows, width));
  const squares = new Float64Array(width);
  for (const row of rows) for (let i = 0; i < width; i++) squares[i] += (row[i] - mean[i]) ** 2;
  const scale = Float32Array.from(squares, (total) => 1 / Math.sqrt(total / rows.length + 1e-8));
  for (const row of rows) for (let i = 0; i < width; i++) row[i] = (row[i] - mean[i]) * scale[i];
  return { mean, scale };
}
