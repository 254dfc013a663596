// All knowledge of how Hugging Face names the tensors of RoBERTa and BERT stays in this file.
import { ConfigError, fingerprint, type NdArray, type Reporter, range } from "@kampff/core";
import { type Architecture, type Family, readArchitecture } from "./architecture.ts";
import { Checkpoint, type CheckpointRecord } from "./checkpoint.ts";
import { type CheckpointFiles, checkpointFiles } from "./checkpoint-files.ts";
import type { FrozenMatrix } from "./frozen-matrix.ts";

const MATRIX_PATHS = {
  query: "attention.self.query",
  key: "attention.self.key",
  value: "attention.self.value",
  attentionOutput: "attention.output.dense",
  feedForwardIn: "intermediate.dense",
  feedForwardOut: "output.dense",
};
const NORM_PATHS = { attention: "attention.output.LayerNorm", feedForward: "output.LayerNorm" };
const EMBEDDING_NAMES = ["word_embeddings.weight", "position_embeddings.weight", "token_type_embeddings.weight"];

export type MatrixName = keyof typeof MATRIX_PATHS;
export const MATRIX_NAMES = Object.keys(MATRIX_PATHS) as MatrixName[];
export type NormName = keyof typeof NORM_PATHS;
export const NORM_NAMES = Object.keys(NORM_PATHS) as NormName[];

export interface Norm {
  scale: NdArray;
  bias: NdArray;
}

export interface FrozenLinear {
  matrix: FrozenMatrix;
  bias: NdArray;
}

export interface CheckpointOptions {
  family: Family;
  /** All layers by default. */
  depth?: number;
  /** Linear layers above the encoder that are read too, by their path. */
  heads?: readonly string[];
  /** A trained model's record of its base, which the checkpoint must match. */
  trainedOn?: CheckpointRecord;
  reporter?: Reporter;
}

function weightAndBias(path: string): string[] {
  return [`${path}.weight`, `${path}.bias`];
}

function tensorNames(depth: number): string[] {
  const layerPaths = [...Object.values(MATRIX_PATHS), ...Object.values(NORM_PATHS)];
  return [
    ...[...EMBEDDING_NAMES, ...weightAndBias("LayerNorm")].map((name) => `embeddings.${name}`),
    ...range(depth).flatMap((layer) => layerPaths.flatMap((path) => weightAndBias(`encoder.layer.${layer}.${path}`))),
  ];
}

/** The embeddings and lowest `depth` layers of a RoBERTa or BERT checkpoint. */
export class EncoderCheckpoint extends Checkpoint {
  static async open(checkpoint: string, options: CheckpointOptions): Promise<EncoderCheckpoint> {
    return EncoderCheckpoint.of(await checkpointFiles(checkpoint, options.reporter, options.trainedOn), options);
  }

  static of(files: CheckpointFiles, options: CheckpointOptions): EncoderCheckpoint {
    const config = readArchitecture(files.config, options.family);
    const { depth = config.layers } = options;
    if (depth > config.layers)
      throw new ConfigError(`depth is ${depth}, but ${files.name} has ${config.layers} layers`);
    return new EncoderCheckpoint(config, files, { ...options, depth });
  }

  private constructor(
    readonly config: Architecture,
    files: CheckpointFiles,
    { family, depth, heads = [], trainedOn }: CheckpointOptions & { depth: number },
  ) {
    super(files, {
      names: [...tensorNames(depth), ...heads.flatMap(weightAndBias)],
      tokenTable: "embeddings.word_embeddings.weight",
      // Checkpoints with a task head keep the encoder under the family's name, and old ones have gamma and beta.
      aliases(name) {
        const old = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta");
        return [name, old].flatMap((one) => [one, `${family}.${one}`]);
      },
      trainedOn,
    });
  }

  /** Names the function that the lowest `layers` layers compute. */
  identity(layers: number): string {
    return fingerprint([this.config, ...tensorNames(layers).map((name) => this.record.sha256[name])]);
  }

  #norm(path: string): Norm {
    return { scale: this.read(`${path}.weight`), bias: this.read(`${path}.bias`) };
  }

  embeddings(): { positions: NdArray; tokenTypes: NdArray; norm: Norm } {
    return {
      positions: this.read("embeddings.position_embeddings.weight"),
      tokenTypes: this.read("embeddings.token_type_embeddings.weight"),
      norm: this.#norm("embeddings.LayerNorm"),
    };
  }

  linear(layer: number, name: MatrixName): FrozenLinear {
    return this.linearAt(`encoder.layer.${layer}.${MATRIX_PATHS[name]}`);
  }

  /** One of the `heads` that the checkpoint was opened with. */
  linearAt(path: string): FrozenLinear {
    const [weight, bias] = weightAndBias(path);
    return { matrix: this.matrix(weight), bias: this.read(bias) };
  }

  norm(layer: number, name: NormName): Norm {
    return this.#norm(`encoder.layer.${layer}.${NORM_PATHS[name]}`);
  }
}
