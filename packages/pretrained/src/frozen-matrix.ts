import { bytesOf, cached, cachePath, fingerprint, type NdArray, type Precision, sha256 } from "@kampff/core";
import {
  blockMatmul,
  constant,
  int8Matmul,
  matmul,
  type QuantisedMatrix,
  quantise,
  quantiseInBlocks,
  type Tensor,
} from "@kampff/nn";

function transposed({ shape: [rows, columns], data }: NdArray): NdArray {
  const result = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = data[row * columns + column];
  }
  return { shape: [columns, rows], data: result };
}

/** x·a·b, with a [inputs, rank] and b [rank, outputs]. */
export interface LowRank {
  a: NdArray;
  b: NdArray;
}

/** Adds x·y to `target`, which is [rows of x, columns of y]. */
export function addProduct(target: Float32Array, x: NdArray, y: NdArray): Float32Array {
  const [[rows, inner], columns] = [x.shape, y.shape[1]];
  const right = y.data;
  for (let row = 0; row < rows; row++) {
    for (let k = 0; k < inner; k++) {
      const [value, from, to] = [x.data[row * inner + k], k * columns, row * columns];
      for (let column = 0; column < columns; column++) target[to + column] += value * right[from + column];
    }
  }
  return target;
}

/** A pretrained weight matrix. Its int8 forms are cached on disk, so that later starts need not read it. */
export class FrozenMatrix {
  /** `read` gives PyTorch's layout, [outputs, inputs]. */
  constructor(
    private readonly sha256: string,
    private readonly read: () => NdArray,
  ) {}

  #quantised(direction: "forward" | "backward"): QuantisedMatrix {
    return cached(cachePath("int8-1", `${this.sha256}.${direction}`), () => ({
      ...quantise(direction === "forward" ? this.values() : this.read()),
    }));
  }

  /** [inputs, outputs] */
  values(): NdArray {
    return transposed(this.read());
  }

  /** W + a·b */
  plus({ a, b }: LowRank): FrozenMatrix {
    return new FrozenMatrix(fingerprint([this.sha256, ...[a, b].map(({ data }) => sha256(bytesOf(data)))]), () => {
      const { shape, data } = this.read();
      return { shape, data: addProduct(data, transposed(b), transposed(a)) };
    });
  }

  /** [T, inputs] to [T, outputs]. */
  apply(x: Tensor, precision: Precision): Tensor {
    if (precision === "fp32") return matmul(x, constant(this.values()));
    return int8Matmul(x, this.#quantised("forward"), () => this.#quantised("backward"));
  }

  /** The same for inference alone, with int8 in blocks. */
  applyInBlocks(x: Tensor, precision: Precision): Tensor {
    if (precision === "fp32") return this.apply(x, precision);
    return blockMatmul(
      x,
      cached(cachePath("int8-blocks-1", this.sha256), () => quantiseInBlocks(this.read())),
    );
  }
}
