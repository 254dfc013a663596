import { constant, type Edge, integers, operation, type Shape, type Tensor, withGradient } from "./tensor.ts";

export function axisOf(tensor: Tensor, axis: number): number {
  return axis < 0 ? tensor.shape.length + axis : axis;
}

/** The shape as it is when the graph runs, or only the sizes of axes `start` to `end`. */
export function shapeOf(x: Tensor, start = 0, end = x.shape.length): Tensor {
  return operation("Shape", [x], [end - start], { start, end }, "int64");
}

/** At most one of the new sizes may be named. */
export function reshape(x: Tensor, shape: Shape): Tensor {
  const sizes = integers(shape.map((size) => (typeof size === "number" ? size : -1)));
  return withGradient(operation("Reshape", [x, sizes], shape), [
    x,
    (gradient) => operation("Reshape", [gradient, shapeOf(x)], x.shape),
  ]);
}

/** Swaps the last two axes unless `order` is given. */
export function transpose(x: Tensor, order?: readonly number[]): Tensor {
  const rank = x.shape.length;
  const perm = order ?? x.shape.map((_, axis) => (axis < rank - 2 ? axis : 2 * rank - 3 - axis));
  const inverse = perm.map((_, axis) => perm.indexOf(axis));
  const shape = perm.map((axis) => x.shape[axis]);
  return withGradient(operation("Transpose", [x], shape, { perm }), [x, (gradient) => transpose(gradient, inverse)]);
}

/** Rows of `table` at int32 positions: [N, D] and [K] give [K, D], and [N, D] and [J, K] give [J, K, D]. */
export function gather(table: Tensor, positions: Tensor): Tensor {
  const result = operation("Gather", [table, positions], [...positions.shape, ...table.shape.slice(1)]);
  return withGradient(result, [table, (gradient) => scatterAdd(gradient, positions, table)]);
}

function scatterOnto(base: Tensor, values: Tensor, positions: Tensor, reduction: "add" | "max"): Tensor {
  const wide = operation("Cast", [positions], positions.shape, { to: 7 }, "int64");
  const column = operation(
    "Unsqueeze",
    [wide, integers([positions.shape.length])],
    [...positions.shape, 1],
    {},
    "int64",
  );
  // ONNX Runtime divides the rows among threads without locks, so repeated positions would race.
  return {
    shape: base.shape,
    type: "float32",
    source: {
      kind: "operation",
      operator: "ScatterND",
      inputs: [base, column, values],
      attributes: { reduction },
      serial: true,
    },
  };
}

/** Combines rows of `values` into the rows that `positions` name, from zeros. The result has as many rows as `like`. */
export function scatter(values: Tensor, positions: Tensor, like: Tensor, reduction: "add" | "max"): Tensor {
  const rank = positions.shape.length;
  const shape = [like.shape[0], ...values.shape.slice(rank)];
  const sizes = operation("Concat", [shapeOf(like, 0, 1), shapeOf(values, rank)], [shape.length], { axis: 0 }, "int64");
  return scatterOnto(operation("ConstantOfShape", [sizes], shape), values, positions, reduction);
}

export function scatterAdd(values: Tensor, positions: Tensor, like: Tensor): Tensor {
  return withGradient(scatter(values, positions, like, "add"), [values, (gradient) => gather(gradient, positions)]);
}

/** `base` plus `scatterAdd`, in one pass. */
export function scatterAddOnto(base: Tensor, values: Tensor, positions: Tensor): Tensor {
  return withGradient(
    scatterOnto(base, values, positions, "add"),
    [base, (gradient) => gradient],
    [values, (gradient) => gather(gradient, positions)],
  );
}

/** Positions `start` to `end` of the last axis, whose size is known. */
export function slice(x: Tensor, start: number, end: number): Tensor {
  const last = integers([-1]);
  const result = operation("Slice", [x, integers([start]), integers([end]), last], x.shape.with(-1, end - start));
  const margins = integers([start, (x.shape.at(-1) as number) - end]);
  return withGradient(result, [x, (gradient) => operation("Pad", [gradient, margins, undefined, last], x.shape)]);
}

/** The rows of axis 0, last first. */
export function reversed(x: Tensor): Tensor {
  const bounds = [-1, Number.MIN_SAFE_INTEGER, 0, -1].map((value) => integers([value])); // start, end, axis, step
  return withGradient(operation("Slice", [x, ...bounds], x.shape), [x, reversed]);
}

/** Joins along an axis whose sizes are known. */
export function concat(parts: readonly Tensor[], axis = -1): Tensor {
  const along = axisOf(parts[0], axis);
  let total = 0;
  const edges = parts.map((part): Edge => {
    const size = part.shape[along];
    if (typeof size !== "number") throw new Error(`cannot join along "${size}", whose size is not known`);
    const bounds = [integers([total]), integers([total + size]), integers([along])];
    total += size;
    return [part, (gradient) => operation("Slice", [gradient, ...bounds], part.shape)];
  });
  return withGradient(operation("Concat", parts, parts[0].shape.with(along, total), { axis: along }), ...edges);
}

/** Adds fixed numbers to row 0 of [N, D], without touching the other rows. */
export function addToFirstRow(x: Tensor, values: Float32Array): Tensor {
  const position: Tensor = { ...integers([0]), shape: [1, 1] };
  const row = constant({ shape: [1, values.length], data: values });
  return withGradient(operation("ScatterND", [x, position, row], x.shape, { reduction: "add" }), [
    x,
    (gradient) => gradient,
  ]);
}
