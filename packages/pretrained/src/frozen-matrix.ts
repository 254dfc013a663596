import { cached, cachePath, type NdArray, type Precision } from "@kampff/core";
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
