import { ConfigError, fingerprint, type LoadOptions, type NdArray } from "@kampff/core";
import { compileLazily, input, mapValues, type Program } from "@kampff/nn";
import { type CheckpointRecord, checkpointName, Llama } from "@kampff/pretrained";
import type { ZeroShotConfig } from "./config.ts";
import { type TokenStatistics, tokenStatistics } from "./token-statistics.ts";

/** Tokens whose logits exist at one time: 13 MB for a vocabulary of 50,000, which stays in the processor's cache. */
const ROWS_A_RUN = 64;
/** No ordinary token is longer, so this much of a text fills `maxTokens`. */
const CHARACTERS_A_TOKEN = 12;

function rowsOf({ shape: [, width], data }: NdArray, start: number, count: number): NdArray {
  return { shape: [count, width], data: data.subarray(start * width, (start + count) * width) };
}

/** One or two models, each of which passes over a text once. */
export class LanguageModel {
  /** Equal where the statistics are. */
  readonly identity: string;
  readonly #reduction: Program<keyof TokenStatistics>;

  /** `trainedOn` holds what `records` gave when the detector was made. */
  static async open(
    config: ZeroShotConfig,
    options: LoadOptions,
    trainedOn: readonly (CheckpointRecord | undefined)[] = [],
  ): Promise<LanguageModel> {
    const { precision = config.precision } = options;
    const names = [config.checkpoint, ...(config.reference === null ? [] : [config.reference])];
    const models: Llama[] = [];
    try {
      for (const [index, name] of names.entries()) {
        const record = trainedOn[index];
        const wanted = (index === 0 && options.checkpoint) || (record ? checkpointName(record) : name);
        models.push(await Llama.open(wanted, { ...options, precision, trainedOn: record }));
      }
      if (new Set(models.map(({ checkpoint }) => checkpoint.tokeniser.sha256)).size > 1)
        throw new ConfigError(`${names.join(" and ")} must have the same tokenizer.json`);
    } catch (error) {
      await Promise.all(models.map((model) => model.close()));
      throw error;
    }
    const maxTokens = Math.min(config.maxTokens, ...models.map((model) => model.config.maxTokens));
    return new LanguageModel(models, maxTokens, { ...options, precision });
  }

  private constructor(
    private readonly models: readonly Llama[],
    private readonly maxTokens: number,
    { threads, precision }: LoadOptions,
  ) {
    this.identity = fingerprint([this.records, maxTokens, precision]);
    this.#reduction = compileLazily(
      () => {
        const [own, reference] = models.map((model, index) =>
          model.logits(input(`states${index}`, ["rows", model.config.width])),
        );
        return tokenStatistics(own, input("targets", ["rows", 1], "int32"), reference);
      },
      { threads },
    );
  }

  get records(): CheckpointRecord[] {
    return this.models.map(({ checkpoint }) => checkpoint.record);
  }

  /** The ids of the part of a text that is read. */
  async tokens(text: string): Promise<Int32Array> {
    const ids = await this.models[0].checkpoint.tokeniser.encodeWhole(
      text.slice(0, CHARACTERS_A_TOKEN * this.maxTokens),
    );
    return ids.subarray(0, this.maxTokens);
  }

  /** For every token but the first, which nothing predicts. */
  async statistics(text: string): Promise<TokenStatistics> {
    const tokens = await this.tokens(text);
    const states: NdArray[] = [];
    for (const model of this.models) states.push(await model.states(tokens.subarray(0, -1)));
    const runs: TokenStatistics<NdArray>[] = [];
    for (let start = 0; start < tokens.length - 1; start += ROWS_A_RUN) {
      const data = tokens.subarray(start + 1, start + 1 + ROWS_A_RUN);
      const rows = states.map((own, index) => [`states${index}`, rowsOf(own, start, data.length)]);
      runs.push(await this.#reduction.run({ ...Object.fromEntries(rows), targets: { shape: [data.length, 1], data } }));
    }
    const joined = (name: string): Float32Array =>
      Float32Array.from(runs.flatMap((run) => [...run[name as keyof TokenStatistics].data]));
    return mapValues(runs[0], (_, name) => joined(name)) as TokenStatistics;
  }

  async close(): Promise<void> {
    await Promise.all([this.#reduction.close(), ...this.models.map((model) => model.close())]);
  }
}
