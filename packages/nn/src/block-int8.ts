// 8-bit products with a scale for every block of inputs, of the weights and of each token alike. They are slower than
// `int8Matmul`, but bear the few huge activations that decoder models have.
import { type NdArray, vector } from "@kampff/core";
import { constant, operation, type Tensor } from "./tensor.ts";

const BLOCK = 64;
const ZERO = 128;

export type BlockMatrix = {
  /** [outputs, blocks, BLOCK] */
  values: NdArray<Uint8Array>;
  scales: NdArray;
};

/** From [outputs, inputs]. */
export function quantiseInBlocks({ shape: [outputs, inputs], data }: NdArray): BlockMatrix {
  const blocks = Math.ceil(inputs / BLOCK);
  const values = new Uint8Array(outputs * blocks * BLOCK).fill(ZERO);
  const scales = new Float32Array(outputs * blocks);
  for (let block = 0; block < scales.length; block++) {
    const [row, column] = [Math.floor(block / blocks), (block % blocks) * BLOCK];
    const [start, length] = [row * inputs + column, Math.min(BLOCK, inputs - column)];
    let largest = 1e-30;
    for (let i = 0; i < length; i++) largest = Math.max(largest, Math.abs(data[start + i]));
    scales[block] = largest / 127;
    for (let i = 0; i < length; i++) values[block * BLOCK + i] = data[start + i] / scales[block] + ZERO + 0.5;
  }
  return { values: { shape: [outputs, blocks, BLOCK], data: values }, scales: vector(scales) };
}

/** There is no gradient. */
export function blockMatmul(x: Tensor, { values, scales }: BlockMatrix): Tensor {
  const [outputs] = values.shape;
  return operation("com.microsoft:MatMulNBits", [x, constant(values), constant(scales)], x.shape.with(-1, outputs), {
    K: x.shape.at(-1) as number,
    N: outputs,
    bits: 8,
    block_size: BLOCK,
    accuracy_level: 4, // quantise x too
  });
}
