import { add, divide, multiply, subtract, sum } from "./arithmetic.ts";
import { operation, type Tensor, withGradient } from "./tensor.ts";

function elementwise(operator: string, x: Tensor, slope: (y: Tensor) => Tensor): Tensor {
  const y = operation(operator, [x], x.shape);
  return withGradient(y, [x, (gradient) => multiply(gradient, slope(y))]);
}

export function exp(x: Tensor): Tensor {
  return elementwise("Exp", x, (y) => y);
}

export function sqrt(x: Tensor): Tensor {
  return elementwise("Sqrt", x, (y) => divide(0.5, y));
}

export function tanh(x: Tensor): Tensor {
  return elementwise("Tanh", x, (y) => subtract(1, multiply(y, y)));
}

export function sigmoid(x: Tensor): Tensor {
  return elementwise("Sigmoid", x, (y) => multiply(y, subtract(1, y)));
}

/** log(1 + eˣ) */
export function softplus(x: Tensor): Tensor {
  return elementwise("Softplus", x, () => sigmoid(x));
}

/** x·Φ(x), whose slope is Φ(x) + x·φ(x). */
export function gelu(x: Tensor): Tensor {
  return elementwise("com.microsoft:Gelu", x, () => {
    const u = multiply(x, Math.SQRT1_2);
    const erf = operation("Erf", [u], x.shape);
    // x·φ(x) = u·exp(-u² - log √π)
    const density = multiply(u, exp(subtract(-0.5 * Math.log(Math.PI), multiply(u, u))));
    return add(multiply(add(erf, 1), 0.5), density);
  });
}

/** Over the last axis. */
export function softmax(x: Tensor): Tensor {
  const y = operation("Softmax", [x], x.shape, { axis: -1 });
  return withGradient(y, [x, (gradient) => multiply(y, subtract(gradient, sum(multiply(gradient, y), [-1])))]);
}

/** Over the last axis. */
export function logSoftmax(x: Tensor): Tensor {
  const y = operation("LogSoftmax", [x], x.shape, { axis: -1 });
  return withGradient(y, [x, (gradient) => subtract(gradient, multiply(exp(y), sum(gradient, [-1])))]);
}

export function relu(x: Tensor): Tensor {
  // min(1, 10³⁰·y) is the step in one pass, where comparing and casting take two.
  return elementwise("Relu", x, (y) =>
    operation("HardSigmoid", [y], y.shape, { alpha: { float: 1e30 }, beta: { float: 0 } }),
  );
}

export function leakyRelu(x: Tensor, slope: number): Tensor {
  return add(multiply(x, slope), multiply(relu(x), 1 - slope));
}
