// A few of RoBERTa's channels are nearly constant and thirty times the size of the rest, and the start token, to which
// most heads attend, has constants of its own. They would use up the 8 bits. So a typical input is taken off before
// quantising, and its exact product is added back: x·W + b = (x - c)·W + (c·W + b). This cuts the drift from fp32 by
// about three quarters.
import { cachedAsync, cachePath, type NdArray, range, vector } from "@kampff/core";
import {
  add,
  addToFirstRow,
  compile,
  concat,
  constant,
  filled,
  gather,
  mean,
  type Parameters,
  type Tensor,
} from "@kampff/nn";
import type { EncoderCheckpoint, MatrixName } from "./encoder-checkpoint.ts";
import { addProduct, type LowRank } from "./frozen-matrix.ts";
import {
  embeddingFeeds,
  exactLinear,
  frozenParts,
  inputEmbeddings,
  type Linear,
  transformerLayer,
  type Updates,
  updatedLinear,
} from "./transformer.ts";

/** Those that read a layer norm's output, where the large channels are. */
const CENTRED: readonly MatrixName[] = ["query", "key", "value", "feedForwardIn"];

/** Ordinary prose of several kinds. It is part of every int8 model's definition, so it must never change. */
const TYPICAL_TEXT =
  "The council voted 7 to 2 on Tuesday to close the old bridge, which has carried traffic over the river since 1931. " +
  '"We had no choice," the mayor said. She waited by the window until it grew dark, and when nobody came she put the ' +
  "letter back in the drawer and went upstairs. I don't usually write reviews, but the soup was cold and we waited an " +
  "hour for the bill! Why would anyone go back? In this paper, we measure how soil temperature affects the growth of " +
  "three common grasses (see Table 2); the results suggest that earlier models overestimate the effect. Some people " +
  "think students should learn at home, because they can work at their own pace. However, it is important to consider " +
  "both the benefits and the costs of such a change. To install the program, open the folder and follow these steps: " +
  "choose a name, save your work, and restart. Thanks again for your help, and let me know if you have any questions.";

/** For each centred matrix, [2, inputs] and [2, outputs]: row 0 is for the start token and row 1 for the others. */
export type Centres = Parameters;

async function measureCentres(checkpoint: EncoderCheckpoint, depth: number): Promise<Centres> {
  const outputs: Record<string, Tensor> = {};
  const first = constant(vector(Int32Array.of(0)));
  range(depth).reduce((states, layer) => {
    const exact = exactLinear(checkpoint, layer);
    const measuring: Linear = (name, x) => {
      const y = exact(name, x);
      // The map is affine, so the mean output is the exact output for the mean input.
      for (const [side, value] of Object.entries(CENTRED.includes(name) ? { input: x, output: y } : {})) {
        outputs[`${layer}.${name}.${side}`] = concat([gather(value, first), mean(value, 0)], 0);
      }
      return y;
    };
    return transformerLayer(frozenParts(checkpoint, layer, measuring), states);
  }, inputEmbeddings(checkpoint));
  const tokens = (await checkpoint.tokeniser.encode(TYPICAL_TEXT)).subarray(0, checkpoint.config.maxWindow);
  const program = await compile(outputs);
  return program.run(embeddingFeeds(checkpoint, tokens)).finally(program.close);
}

export async function centresOf(checkpoint: EncoderCheckpoint, depth: number): Promise<Centres> {
  if (depth === 0) return {};
  const file = cachePath("centres-1", `${checkpoint.identity(depth)}.${checkpoint.tokeniser.sha256}`);
  return cachedAsync(file, () => measureCentres(checkpoint, depth));
}

function shift(x: Tensor, { shape: [, width], data }: NdArray, sign: 1 | -1): Tensor {
  const others = data.slice(width).map((value) => sign * value);
  const extraForStart = others.map((value, column) => sign * data[column] - value);
  // In this order, ONNX Runtime can fuse the last addition with a GELU that follows.
  return add(addToFirstRow(x, extraForStart), constant(vector(others)));
}

/** c·(W + a·b) + bias, from c and c·W + bias. */
function updatedOutput(input: NdArray, output: NdArray, { a, b }: LowRank): NdArray {
  const narrow = filled([input.shape[0], a.shape[1]], 0);
  addProduct(narrow.data, input, a);
  return { shape: output.shape, data: addProduct(output.data.slice(), narrow, b) };
}

/** In int8 with `centres`, and in fp32 without. */
export function linearIn(
  checkpoint: EncoderCheckpoint,
  layer: number,
  centres: Centres | undefined,
  updates: Updates = {},
): Linear {
  if (!centres) return exactLinear(checkpoint, layer, updates);
  // Query, key and value read the same input.
  const centredInputs = new Map<Tensor, Tensor>();
  return (name, x) => {
    const { matrix, bias } = updatedLinear(checkpoint, layer, name, updates);
    if (!CENTRED.includes(name)) return add(matrix.apply(x, "int8"), constant(bias));
    const [input, output] = ["input", "output"].map((side) => centres[`${layer}.${name}.${side}`]);
    const centred = centredInputs.get(x) ?? shift(x, input, -1);
    centredInputs.set(x, centred);
    return shift(
      matrix.apply(centred, "int8"),
      updates[name] ? updatedOutput(input, output, updates[name]) : output,
      1,
    );
  };
}
