import { availableParallelism } from "node:os";
import { Lazy, MAX_REPLICAS, type RuntimeOptions, sum } from "@kampff/core";
import { toOnnx } from "./onnx.ts";
import { openReplicas } from "./replicas.ts";
import type { Program } from "./session.ts";
import type { SharedWeights } from "./shared-weights.ts";
import { dependenciesFirst, operandsOf, type Tensor } from "./tensor.ts";

export type { Feeds, Program } from "./session.ts";

/** For all the replicas of a program. Further cores go to the kernels inside each. */
const MAX_REPLICA_BYTES = 600e6;
/** A replica's copy of a trained weight, its gradient twice, and their sum. */
const BYTES_A_TRAINED_WEIGHT = 20;

export interface CompileOptions extends RuntimeOptions {
  weights?: SharedWeights;
}

/** Makes float tensors runnable on ONNX Runtime. */
export async function compile<Output extends string>(
  outputs: Record<Output, Tensor>,
  { threads = availableParallelism(), overlaps = false, weights }: CompileOptions = {},
): Promise<Program<Output>> {
  const model = await toOnnx(outputs);
  const trained = sum(Object.values(weights?.parameters ?? {}).map(({ data }) => data.length));
  const affordable = Math.ceil(MAX_REPLICA_BYTES / (model.length + BYTES_A_TRAINED_WEIGHT * trained));
  const count = overlaps ? Math.min(threads, MAX_REPLICAS, affordable) : 1;
  const serial = dependenciesFirst(Object.values(outputs), operandsOf).some(({ source }) => "serial" in source);
  return openReplicas({ model, threads: serial ? 1 : Math.floor(threads / count), weights }, count);
}

/** A program whose graph is built and compiled on its first run, so that opening a model stays quick. */
export function compileLazily<Output extends string>(
  outputs: () => Record<Output, Tensor>,
  options?: CompileOptions,
): Program<Output> {
  const program = new Lazy(async () => compile(outputs(), options));
  return {
    run: async (feeds) => (await program.get()).run(feeds),
    close: () => program.release((opened) => opened.close()),
  };
}
