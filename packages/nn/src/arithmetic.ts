import { axisOf, reshape, shapeOf, transpose } from "./shaping.ts";
import { type Edge, integers, operation, type Shape, scalar, type Tensor, withGradient } from "./tensor.ts";

export type Operand = Tensor | number;

function broadcast(a: Shape, b: Shape): Shape {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const [left, right] = [a[axis - rank + a.length] ?? 1, b[axis - rank + b.length] ?? 1];
    if (left !== right && left !== 1 && right !== 1) throw new Error(`shapes [${a}] and [${b}] do not broadcast`);
    return left === 1 ? right : left;
  });
}

/** Undoes broadcasting: sums a gradient over the axes that `shape` lacks or has at size 1. */
export function sumToShape(gradient: Tensor, shape: Shape): Tensor {
  const extra = gradient.shape.length - shape.length;
  const axes = gradient.shape.flatMap((size, axis) => (size !== 1 && (shape[axis - extra] ?? 1) === 1 ? [axis] : []));
  const summed = axes.length > 0 ? sum(gradient, axes) : gradient;
  return extra > 0 ? reshape(summed, shape) : summed;
}

type Pull = (gradient: Tensor, a: Tensor, b: Tensor, result: Tensor) => Tensor;

function binary(operator: string, left: Operand, right: Operand, pullLeft: Pull, pullRight: Pull): Tensor {
  const [a, b] = [left, right].map((operand) => (typeof operand === "number" ? scalar(operand) : operand));
  const result = operation(operator, [a, b], broadcast(a.shape, b.shape));
  const edge = (to: Tensor, pull: Pull): Edge => [to, (gradient) => sumToShape(pull(gradient, a, b, result), to.shape)];
  return withGradient(result, edge(a, pullLeft), edge(b, pullRight));
}

const unchanged: Pull = (gradient) => gradient;

export function add(left: Operand, right: Operand): Tensor {
  return binary("Add", left, right, unchanged, unchanged);
}

export function subtract(left: Operand, right: Operand): Tensor {
  return binary("Sub", left, right, unchanged, (gradient) => multiply(gradient, -1));
}

export function multiply(left: Operand, right: Operand): Tensor {
  const pullLeft: Pull = (gradient, _, b) => multiply(gradient, b);
  return binary("Mul", left, right, pullLeft, (gradient, a) => multiply(gradient, a));
}

export function divide(left: Operand, right: Operand): Tensor {
  const pullLeft: Pull = (gradient, _, b) => divide(gradient, b);
  return binary("Div", left, right, pullLeft, (gradient, _, b, result) =>
    multiply(multiply(gradient, result), divide(-1, b)),
  );
}

/** 1 where a > b, and otherwise 0. There is no gradient. */
export function isAbove(a: Tensor, b: Tensor): Tensor {
  const shape = broadcast(a.shape, b.shape);
  return operation("Cast", [operation("Greater", [a, b], shape)], shape, { to: 1 });
}

/** [..., M, K] × [..., K, N]; leading axes broadcast. */
export function matmul(a: Tensor, b: Tensor): Tensor {
  const [rows, inner] = a.shape.slice(-2);
  const [otherInner, columns] = b.shape.slice(-2);
  if (inner !== otherInner) throw new Error(`cannot multiply [${a.shape}] by [${b.shape}]`);
  return withGradient(
    operation("MatMul", [a, b], [...broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2)), rows, columns]),
    [a, (gradient) => sumToShape(matmul(gradient, transpose(b)), a.shape)],
    [b, (gradient) => sumToShape(transposedProduct(a, gradient), b.shape)],
  );
}

/** aᵀ·b. The kernel is several times faster when the narrower matrix is the one that it transposes. */
function transposedProduct(a: Tensor, b: Tensor): Tensor {
  const isNarrower = (b.shape.at(-1) as number) < (a.shape.at(-1) as number);
  return isNarrower ? transpose(matmul(transpose(b), a)) : matmul(transpose(a), b);
}

/** An ONNX reduction. Reduced axes stay, at size 1. */
export function reduce(operator: string, x: Tensor, axes: readonly number[]): Tensor {
  const reduced = axes.map((axis) => axisOf(x, axis));
  const shape = x.shape.map((size, axis) => (reduced.includes(axis) ? 1 : size));
  return operation(operator, [x, integers(reduced)], shape);
}

function expandLike(gradient: Tensor, x: Tensor): Tensor {
  return operation("Expand", [gradient, shapeOf(x)], x.shape);
}

export function sum(x: Tensor, axes: readonly number[] = x.shape.map((_, axis) => axis)): Tensor {
  return withGradient(reduce("ReduceSum", x, axes), [x, (gradient) => expandLike(gradient, x)]);
}

export function mean(x: Tensor, axis: number): Tensor {
  const along = axisOf(x, axis);
  const count = operation("Cast", [shapeOf(x, along, along + 1)], [1], { to: 1 });
  return withGradient(reduce("ReduceMean", x, [along]), [x, (gradient) => expandLike(divide(gradient, count), x)]);
}
