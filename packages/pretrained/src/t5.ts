import { type NdArray, range } from "@kampff/core";
import {
  compileLazily,
  constant,
  exp,
  filled,
  input,
  isAbove,
  mapValues,
  multiply,
  operation,
  type Program,
  reduce,
  sum,
} from "@kampff/nn";
import { Checkpoint, type CheckpointOpening } from "./checkpoint.ts";
import { type CheckpointFiles, checkpointFiles, readJson } from "./checkpoint-files.ts";
import { relativeBucket, type T5Config, T5Network, TOKEN_TABLE, t5Schema, tensorNames } from "./t5-network.ts";

export interface Sampling {
  maxSteps: number;
  /** Numbers in [0, 1), one for each text at each step. */
  uniform(): number;
  /** Whether a text has enough, before the model ends it. */
  isDone(text: number, sampled: readonly number[]): boolean;
}

/** The original T5, which fills the masks in a text. */
export class T5 {
  readonly checkpoint: Checkpoint;
  readonly #config: T5Config;
  readonly #encoder: Program;
  readonly #decoder: Program;

  static async open(name: string, options: CheckpointOpening): Promise<T5> {
    return new T5(await checkpointFiles(name, options.reporter), options);
  }

  private constructor(files: CheckpointFiles, { trainedOn, precision, threads }: CheckpointOpening) {
    this.#config = readJson(files.config, t5Schema, "an original T5 configuration");
    this.checkpoint = new Checkpoint(files, { names: tensorNames(this.#config), tokenTable: TOKEN_TABLE, trainedOn });
    const network = new T5Network(this.checkpoint, this.#config, precision);
    this.#encoder = compileLazily(() => network.encode(), { threads });
    this.#decoder = compileLazily(
      () => {
        const { logProbabilities, memory } = network.decode();
        const last = constant({ shape: [], data: Int32Array.of(-1) });
        const cumulative = operation("CumSum", [exp(logProbabilities), last], logProbabilities.shape);
        // The first token whose cumulative probability passes the draw. Rounding may leave the total just under 1.
        const draws = multiply(input("draws", ["texts", 1, 1]), reduce("ReduceMax", cumulative, [-1]));
        const renamed = Object.entries(memory).map(([name, tensor]) => [`next.${name}`, tensor]);
        return { tokens: sum(isAbove(draws, cumulative), [-1]), ...Object.fromEntries(renamed) };
      },
      { threads },
    );
  }

  #buckets(side: "encoder" | "decoder", queries: readonly number[], keys: number): NdArray<Int32Array> {
    const buckets = queries.flatMap((query) =>
      range(keys).map((key) => relativeBucket(key - query, side, this.#config)),
    );
    return { shape: [queries.length, keys], data: Int32Array.from(buckets) };
  }

  #words(tokens: readonly number[], texts: number): NdArray {
    return { ...this.checkpoint.wordEmbeddings(tokens), shape: [texts, tokens.length / texts, this.#config.d_model] };
  }

  /** Samples an output for each of some inputs, at temperature 1, without its end token. */
  async sample(inputs: readonly Int32Array[], { maxSteps, uniform, isDone }: Sampling): Promise<number[][]> {
    const { num_layers: layers, num_heads: heads, d_kv: width, eos_token_id: end } = this.#config;
    const [texts, length] = [inputs.length, Math.max(...inputs.map((ids) => ids.length))];
    const padded = inputs.flatMap((ids) => range(length).map((place) => ids[place] ?? 0));
    const padding = filled([texts, 1, 1, length], -1e9);
    for (const [text, ids] of inputs.entries()) padding.data.fill(0, text * length, text * length + ids.length);
    const buckets = this.#buckets("encoder", range(length), length);
    const sources = await this.#encoder.run({ words: this.#words(padded, texts), padding, buckets });

    const names = range(2 * layers).map((index) => `past${index >> 1}.${index & 1}`);
    let past = Object.fromEntries(names.map((name) => [name, filled([texts, heads, 0, width], 0)]));
    let latest = inputs.map(() => this.#config.decoder_start_token_id);
    const sampled = inputs.map((): number[] => []);
    const open = new Set(range(texts));
    for (let step = 0; step < maxSteps && open.size > 0; step++) {
      const next = await this.#decoder.run({
        ...sources,
        ...past,
        padding,
        words: this.#words(latest, texts),
        buckets: this.#buckets("decoder", [step], step + 1),
        draws: { shape: [texts, 1, 1], data: Float32Array.from(inputs, uniform) },
      });
      past = mapValues(past, (_, name) => next[`next.${name}`]);
      latest = [...next.tokens.data];
      for (const text of open) {
        if (latest[text] !== end) sampled[text].push(latest[text]);
        if (latest[text] === end || isDone(text, sampled[text])) open.delete(text);
      }
    }
    return sampled;
  }

  async close(): Promise<void> {
    await Promise.all([this.#encoder.close(), this.#decoder.close()]);
    this.checkpoint.close();
  }
}
