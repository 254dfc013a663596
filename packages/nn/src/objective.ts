import type { NdArray } from "@kampff/core";
import { add, multiply, sum } from "./arithmetic.ts";
import { gradients } from "./gradients.ts";
import { asInputs, type Parameters, type Weights } from "./parameters.ts";
import { compile, compileLazily, type Feeds, type RuntimeOptions } from "./program.ts";
import { reshape } from "./shaping.ts";
import { input, type Tensor } from "./tensor.ts";
import { zerosLike } from "./training-state.ts";

type Runs = AsyncIterable<Feeds> | Iterable<Feeds>;

/** A loss that compares a batch's examples with each other, although they pass through the graph in separate runs. */
export interface BatchLoss {
  /** [examples, F]: what one run contributes. */
  rows: Tensor;
  /** One element, from every run's rows together and from the inputs that `feeds` fills. */
  loss(rows: Tensor): Tensor;
  feeds(rows: NdArray, runs: readonly Feeds[]): Feeds;
}

/** One element for each run, and perhaps a further loss on the whole batch. */
export type Loss = Tensor | { own: Tensor; batch: BatchLoss };

/** A loss over many runs of one graph. Both methods give means over the runs. */
export interface Objective {
  /** Without the batch loss, so that validation is comparable between objectives. */
  loss(parameters: Parameters, runs: Runs): Promise<number>;
  gradients(parameters: Parameters, runs: Runs): Promise<{ loss: number; gradients: Parameters }>;
  close(): Promise<void>;
}

function addInto(total: Float32Array, values: Float32Array): void {
  for (let i = 0; i < total.length; i++) total[i] += values[i];
}

interface Coupling {
  /** The batch loss, and the runs again, each with the gradient at its own rows as `rowGradient`. */
  apply(parameters: Parameters, runs: Runs): Promise<{ loss: number; runs: Feeds[] }>;
  close(): Promise<unknown>;
}

/** Gradient caching (Gao et al., 2021): a first pass finds the rows, so that memory stays that of one run. */
async function compileCoupling(batch: BatchLoss, runtime: RuntimeOptions): Promise<Coupling> {
  const width = batch.rows.shape[1] as number;
  const together = input("rows", ["batch", width]);
  const loss = batch.loss(together);
  const forward = await compile({ rows: batch.rows }, runtime);
  const compare = await compile({ loss, gradient: gradients(loss, [together])[0] }, { threads: 1 });
  return {
    async apply(parameters, source) {
      const [runs, parts]: [Feeds[], NdArray[]] = [[], []];
      for await (const feeds of source) {
        runs.push(feeds);
        parts.push((await forward.run({ ...parameters, ...feeds })).rows);
      }
      const data = Float32Array.from(parts.flatMap((part) => [...part.data]));
      const rows = { shape: [data.length / width, width], data };
      const result = await compare.run({ rows, ...batch.feeds(rows, runs) });
      // The runs' gradients are averaged afterwards, but this loss is already the whole batch's.
      const gradient = result.gradient.data.map((value) => value * runs.length);
      let end = 0;
      const withGradients = parts.map(({ shape, data: { length } }, index) => {
        end += length;
        return { ...runs[index], rowGradient: { shape, data: gradient.slice(end - length, end) } };
      });
      return { loss: result.loss.data[0], runs: withGradients };
    },
    close: () => Promise.all([forward.close(), compare.close()]),
  };
}

export async function compileObjective(
  lossOf: (weights: Weights) => Loss,
  shapes: Parameters,
  runtime: RuntimeOptions = {},
): Promise<Objective> {
  const weights = asInputs(shapes);
  const names = Object.keys(weights);
  const described = lossOf(weights);
  const { own: loss, batch } = "own" in described ? described : { own: described, batch: undefined };
  const coupled = batch && reshape(sum(multiply(batch.rows, input("rowGradient", batch.rows.shape))), loss.shape);
  const slopes = gradients(coupled ? add(loss, coupled) : loss, Object.values(weights)).map((gradient, index) => [
    `d/${names[index]}`,
    gradient,
  ]);
  const forward = compileLazily(() => ({ loss }), runtime);
  const backward = await compile<string>({ loss, ...Object.fromEntries(slopes) }, runtime);
  const coupling = batch && (await compileCoupling(batch, runtime));
  return {
    async loss(parameters, runs) {
      let [total, count] = [0, 0];
      for await (const feeds of runs) {
        total += (await forward.run({ ...parameters, ...feeds })).loss.data[0];
        count++;
      }
      return total / count;
    },
    async gradients(parameters, runs) {
      const whole = await coupling?.apply(parameters, runs);
      const sums = zerosLike(parameters);
      let [total, count] = [0, 0];
      for await (const feeds of whole?.runs ?? runs) {
        const outputs = await backward.run({ ...parameters, ...feeds });
        for (const name of names) addInto(sums[name].data, outputs[`d/${name}`].data);
        total += outputs.loss.data[0];
        count++;
      }
      for (const { data } of Object.values(sums)) for (let i = 0; i < data.length; i++) data[i] /= count;
      return { loss: total / count + (whole?.loss ?? 0), gradients: sums };
    },
    close: async () => void (await Promise.all([forward.close(), backward.close(), coupling?.close()])),
  };
}
