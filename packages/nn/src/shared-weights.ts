// In training, every run reads all the weights and gives a gradient as large. Passing those between threads as
// messages would copy both for every run, so they lie in shared memory.
import { type NdArray, range } from "@kampff/core";
import { copyOf, mapValues, type Parameters } from "./parameters.ts";
import type { Program } from "./session.ts";
import { addToRows, rowsInUse } from "./table-rows.ts";

/** For each parameter that is only read by `gather`, the input that names its rows. */
export type Lookups = Record<string, string>;

export interface SharedWeights {
  parameters: Parameters;
  lookups: Lookups;
  /** Rises whenever they change. */
  version: Int32Array;
  /** For each replica: its runs' gradients added up, in 64 bits so that their order leaves no trace in 32. */
  sums: Record<string, Float64Array>[];
  /** For each replica: 1 if its sums are not all zero. */
  used: Int32Array;
}

export function gradientName(parameter: string): string {
  return `d/${parameter}`;
}

export function sharedWeights(like: Parameters, lookups: Lookups, replicas: number): SharedWeights {
  return {
    lookups,
    parameters: mapValues(like, ({ shape, data }) => ({
      shape,
      data: new Float32Array(new SharedArrayBuffer(data.byteLength)),
    })),
    version: new Int32Array(new SharedArrayBuffer(4)),
    sums: range(replicas).map(() =>
      mapValues(like, ({ data }) => new Float64Array(new SharedArrayBuffer(8 * data.length))),
    ),
    used: new Int32Array(new SharedArrayBuffer(4 * replicas)),
  };
}

/** No run may be under way. */
export function setWeights(shared: SharedWeights, parameters: Parameters): void {
  for (const [name, { data }] of Object.entries(parameters)) shared.parameters[name].data.set(data);
  shared.version[0]++;
}

const nowhere = new MessageChannel().port1;
nowhere.close();

/** Left to the collector, the gradients would bring on a collection of the whole heap every few dozen runs. */
function free({ buffer }: Float32Array): void {
  nowhere.postMessage(null, [buffer as ArrayBuffer]);
}

function addInto(total: Float64Array, values: Float32Array): void {
  for (let i = 0; i < total.length; i++) total[i] += values[i];
}

/** Feeds a program the shared weights, and adds any gradients that it gives to one replica's sums. */
export function withSharedWeights(program: Program, shared: SharedWeights, replica: number): Program {
  const { parameters, lookups } = shared;
  // ONNX Runtime cannot read shared memory.
  const own = copyOf(Object.fromEntries(Object.entries(parameters).filter(([name]) => !lookups[name])));
  let [version] = shared.version;
  return {
    async run(given) {
      if (version !== shared.version[0]) for (const name in own) own[name].data.set(parameters[name].data);
      [version] = shared.version;
      const feeds = { ...own, ...given };
      const rowsOf = mapValues(lookups, (input, name) => {
        const { rows, table, positions } = rowsInUse(parameters[name], given[input] as NdArray<Int32Array>);
        Object.assign(feeds, { [name]: table, [input]: positions });
        return rows;
      });
      const outputs = await program.run(feeds);
      for (const [name, total] of Object.entries(shared.sums[replica])) {
        const gradient = outputs[gradientName(name)];
        if (!gradient) continue;
        if (rowsOf[name]) addToRows(total, rowsOf[name], gradient);
        else addInto(total, gradient.data);
        free(gradient.data);
        delete outputs[gradientName(name)];
        shared.used[replica] = 1;
      }
      return outputs;
    },
    close: program.close,
  };
}

function moveSums(parts: readonly Float64Array[], scale: number, target: Float32Array): void {
  const [first, second = first, ...rest] = parts;
  for (const part of rest) {
    for (let i = 0; i < first.length; i++) first[i] += part[i];
    part.fill(0);
  }
  // One pass, since the other cores wait for it. Where the two are one array, it is read as zero the second time.
  for (let i = 0; i < target.length; i++) {
    const own = first[i];
    first[i] = 0;
    target[i] = scale * (own + second[i]);
    second[i] = 0;
  }
}

/** Writes the replicas' sums, times `scale`, into `gradients`, and starts them again from zero. No run may be under way. */
export function takeGradients({ sums, used }: SharedWeights, scale: number, gradients: Parameters): void {
  const filled = sums.filter((_, replica) => used[replica]);
  for (const [name, { data }] of Object.entries(gradients))
    moveSums(
      filled.map((own) => own[name]),
      scale,
      data,
    );
  used.fill(0);
}
