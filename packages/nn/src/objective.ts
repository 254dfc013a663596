import { collect, MAX_REPLICAS, type NdArray, overlapping, type RuntimeOptions, runsUnderWay } from "@kampff/core";
import { add, multiply, sum } from "./arithmetic.ts";
import { gradients } from "./gradients.ts";
import { mapValues, type Parameters, type Weights, zerosLike } from "./parameters.ts";
import { type CompileOptions, compile, compileLazily, type Feeds, type Program } from "./program.ts";
import { reshape } from "./shaping.ts";
import { gradientName, type Lookups, setWeights, sharedWeights, takeGradients } from "./shared-weights.ts";
import { input, type Tensor } from "./tensor.ts";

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

export interface ObjectiveOptions extends RuntimeOptions {
  lookups?: Lookups;
}

/** A loss over many runs of one graph. Both methods give means over the runs. */
export interface Objective {
  /** Without the batch loss, so that validation is comparable between objectives. */
  loss(parameters: Parameters, runs: Runs): Promise<number>;
  /** The next call writes over the gradients. */
  gradients(parameters: Parameters, runs: readonly Feeds[]): Promise<{ loss: number; gradients: Parameters }>;
  close(): Promise<void>;
}

/** Each run's outputs, in order. */
function runEach<Output extends string>(
  program: Program<Output>,
  runs: Runs,
  runtime: RuntimeOptions,
): AsyncGenerator<Record<Output, NdArray>> {
  return overlapping(runs, runsUnderWay(runtime), program.run);
}

interface Coupling {
  /** The batch loss, and the runs again, each with the gradient at its own rows as `rowGradient`. */
  apply(runs: readonly Feeds[]): Promise<{ loss: number; runs: Feeds[] }>;
  close(): Promise<unknown>;
}

/** Gradient caching (Gao et al., 2021): a first pass finds the rows, so that memory stays that of one run. */
async function compileCoupling(batch: BatchLoss, runtime: CompileOptions): Promise<Coupling> {
  const width = batch.rows.shape[1] as number;
  const together = input("rows", ["batch", width]);
  const loss = batch.loss(together);
  const forward = await compile({ rows: batch.rows }, runtime);
  const compare = await compile({ loss, gradient: gradients(loss, [together])[0] }, { threads: 1 });
  return {
    async apply(runs) {
      const parts = (await collect(runEach(forward, runs, runtime))).map(({ rows }) => rows);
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
  { threads, overlaps, lookups = {} }: ObjectiveOptions = {},
): Promise<Objective> {
  const runtime = { threads, overlaps, weights: sharedWeights(shapes, lookups, MAX_REPLICAS) };
  const means = zerosLike(shapes);
  const weights = mapValues(shapes, ({ shape }, name) =>
    input(name, lookups[name] ? [`${name} rows`, shape[1]] : shape),
  );
  const names = Object.keys(weights);
  const described = lossOf(weights);
  const { own: loss, batch } = "own" in described ? described : { own: described, batch: undefined };
  const coupled = batch && reshape(sum(multiply(batch.rows, input("rowGradient", batch.rows.shape))), loss.shape);
  const slopes = gradients(coupled ? add(loss, coupled) : loss, Object.values(weights)).map((gradient, index) => [
    gradientName(names[index]),
    gradient,
  ]);
  const forward = compileLazily(() => ({ loss }), runtime);
  const backward = await compile<string>({ loss, ...Object.fromEntries(slopes) }, runtime);
  const coupling = batch && (await compileCoupling(batch, runtime));
  return {
    async loss(parameters, runs) {
      setWeights(runtime.weights, parameters);
      let [total, count] = [0, 0];
      for await (const outputs of runEach(forward, runs, runtime)) {
        total += outputs.loss.data[0];
        count++;
      }
      return total / count;
    },
    async gradients(parameters, runs) {
      setWeights(runtime.weights, parameters);
      const whole = await coupling?.apply(runs);
      let total = 0;
      for await (const outputs of runEach(backward, whole?.runs ?? runs, runtime)) total += outputs.loss.data[0];
      takeGradients(runtime.weights, 1 / runs.length, means);
      return { loss: total / runs.length + (whole?.loss ?? 0), gradients: means };
    },
    close: async () => void (await Promise.all([forward.close(), backward.close(), coupling?.close()])),
  };
}
