import { readFileSync } from "node:fs";
import {
  type LoadOptions,
  type Manifest,
  ModelError,
  type NdArray,
  type Precision,
  remembering,
  sha256,
} from "@kampff/core";
import { stack } from "@kampff/nn";
import type { CheckpointFiles } from "./checkpoint-files.ts";
import { FrozenMatrix } from "./frozen-matrix.ts";
import { TensorFile } from "./tensor-file.ts";
import { Tokeniser } from "./tokeniser.ts";

/** About 3 kB each. */
const REMEMBERED_VECTORS = 12_000;

/** What a model folder records about a checkpoint that it is built on. */
export type CheckpointRecord = NonNullable<Manifest["base"]>;

export interface CheckpointOpening extends Pick<LoadOptions, "threads" | "reporter"> {
  precision: Precision;
  trainedOn?: CheckpointRecord;
}

export interface Wanted {
  /** The tensors that will be read. */
  names: readonly string[];
  /** The one with a vector for each token. */
  tokenTable: string;
  /** The names under which a tensor may be stored. */
  aliases?(name: string): string[];
  /** A trained model's record of this checkpoint, which it must match. */
  trainedOn?: CheckpointRecord;
}

/** The tokeniser and some tensors of a Hugging Face checkpoint of any architecture. */
export class Checkpoint {
  readonly tokeniser: Tokeniser;
  readonly record: CheckpointRecord;
  readonly #shards: TensorFile[];
  readonly #places: Map<string, { shard: TensorFile; stored: string }>;
  readonly #tokenVector: (token: number) => Float32Array;

  constructor(files: CheckpointFiles, { names, tokenTable, aliases = (name) => [name], trainedOn }: Wanted) {
    this.tokeniser = new Tokeniser(files.tokenizer);
    this.#shards = files.weights.map((file) => new TensorFile(file));
    this.#places = new Map(
      names.map((name) => {
        const places = aliases(name).flatMap((stored) => this.#shards.map((shard) => ({ shard, stored })));
        return [name, places.find(({ shard, stored }) => shard.has(stored)) ?? places[0]];
      }),
    );
    this.#tokenVector = remembering(REMEMBERED_VECTORS, (token: number) => {
      const { shard, stored } = this.#place(tokenTable);
      return shard.readRow(stored, token);
    });
    try {
      this.record = { name: files.name, revision: files.revision, sha256: this.#hashes(files) };
      const changed = Object.entries(trainedOn?.sha256 ?? {}).find(([name, hash]) => hash !== this.record.sha256[name]);
      const remedy = files.revision === "local" ? "" : "; delete this checkpoint's folder to download it again";
      if (changed)
        throw new ModelError(files.weights[0], `${changed[0]} is not what the model was trained on${remedy}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #hashes(files: CheckpointFiles): Record<string, string> {
    const tensors = this.#shards.flatMap((shard) => {
      const own = [...this.#places].filter(([, place]) => place.shard === shard);
      return shard.hashes(own.map(([, { stored }]) => stored)).map((hash, index) => [own[index][0], hash]);
    });
    return {
      "config.json": sha256(readFileSync(files.config)),
      "tokenizer.json": this.tokeniser.sha256,
      ...Object.fromEntries(tensors),
    };
  }

  #place(name: string): { shard: TensorFile; stored: string } {
    const place = this.#places.get(name);
    if (!place) throw new Error(`the checkpoint was not opened with ${name}`);
    return place;
  }

  read(name: string): NdArray {
    const { shard, stored } = this.#place(name);
    return shard.read(stored);
  }

  matrix(name: string): FrozenMatrix {
    return new FrozenMatrix(this.record.sha256[name], () => this.read(name));
  }

  /** [T, D] for token ids. */
  wordEmbeddings(tokens: ArrayLike<number>): NdArray {
    return stack(Array.from(tokens, this.#tokenVector));
  }

  close(): void {
    for (const shard of this.#shards) shard.close();
  }
}
