// Touvron et al., LLaMA (2023), with grouped keys and values (Ainslie et al., 2023).
import { type NdArray, type Precision, range, vector } from "@kampff/core";
import {
  add,
  compileLazily,
  constant,
  input,
  integers,
  multiply,
  operation,
  type Program,
  reshape,
  rmsNorm,
  type Tensor,
} from "@kampff/nn";
import { Checkpoint, type CheckpointOpening } from "./checkpoint.ts";
import { type CheckpointFiles, checkpointFiles } from "./checkpoint-files.ts";
import { type LlamaConfig, readLlamaConfig } from "./llama-config.ts";

const TOKEN_TABLE = "model.embed_tokens.weight";
const MATRICES = { self_attn: ["q_proj", "k_proj", "v_proj", "o_proj"], mlp: ["gate_proj", "up_proj", "down_proj"] };
/** These read the huge activations. Blocks for them remove most of int8's drift, and for the others little more. */
const IN_BLOCKS = ["q_proj", "k_proj", "v_proj", "down_proj"];
const NORMS = ["input_layernorm", "post_attention_layernorm"];
/** An ONNX graph holds at most 2 GB, and is in memory three times while it is compiled. So layers go in stages. */
const WEIGHTS_A_STAGE = 30e6;

function outputMatrix({ tied }: LlamaConfig): string {
  return tied ? TOKEN_TABLE : "lm_head.weight";
}

function tensorNames(config: LlamaConfig): string[] {
  const inLayer = (["self_attn", "mlp"] as const)
    .flatMap((part) =>
      MATRICES[part].flatMap((name) =>
        (config.biased[part] ? ["weight", "bias"] : ["weight"]).map((end) => `${part}.${name}.${end}`),
      ),
    )
    .concat(NORMS.map((name) => `${name}.weight`));
  const layers = range(config.layers).flatMap((layer) => inLayer.map((name) => `model.layers.${layer}.${name}`));
  return [TOKEN_TABLE, outputMatrix(config), "model.norm.weight", ...layers];
}

/** A causal language model of the Llama architecture. It reads one unpadded text at a time. */
export class Llama {
  readonly checkpoint: Checkpoint;
  readonly config: LlamaConfig;
  readonly #precision: Precision;
  readonly #stages: Program<"states">[];

  static async open(name: string, options: CheckpointOpening): Promise<Llama> {
    return new Llama(await checkpointFiles(name, options.reporter), options);
  }

  private constructor(files: CheckpointFiles, { trainedOn, precision, threads }: CheckpointOpening) {
    const config = readLlamaConfig(files.config);
    this.config = config;
    this.checkpoint = new Checkpoint(files, { names: tensorNames(config), tokenTable: TOKEN_TABLE, trainedOn });
    this.#precision = precision;
    const size = Math.ceil(WEIGHTS_A_STAGE / (config.width * (4 * config.width + 3 * config.feedForwardWidth)));
    this.#stages = range(Math.ceil(config.layers / size)).map((stage) =>
      compileLazily(
        () => {
          const turns = ["cosines", "sines"].map((name) => input(name, ["tokens", config.headWidth / 2]));
          const layers = range(config.layers).slice(stage * size, (stage + 1) * size);
          return {
            states: layers.reduce((x, layer) => this.#layer(layer, x, turns), input("x", ["tokens", config.width])),
          };
        },
        { threads },
      ),
    );
  }

  #normed(path: string, x: Tensor): Tensor {
    return rmsNorm(x, constant(this.checkpoint.read(`${path}.weight`)), this.config.epsilon);
  }

  #layer(layer: number, x: Tensor, turns: readonly Tensor[]): Tensor {
    const { heads, keyHeads, headWidth, biased } = this.config;
    const linear = (part: keyof typeof MATRICES, name: string, from: Tensor): Tensor => {
      const path = `model.layers.${layer}.${part}.${name}`;
      const matrix = this.checkpoint.matrix(`${path}.weight`);
      const product = IN_BLOCKS.includes(name)
        ? matrix.applyInBlocks(from, this.#precision)
        : matrix.apply(from, this.#precision);
      return biased[part] ? add(product, constant(this.checkpoint.read(`${path}.bias`))) : product;
    };
    const rotated = (y: Tensor): Tensor =>
      operation("com.microsoft:RotaryEmbedding", [y, integers([0]), ...turns], y.shape);
    const owners = constant(vector(Int32Array.from(range(heads), (head) => Math.floor((head * keyHeads) / heads))));
    const forEveryHead = (y: Tensor): Tensor => {
      const grouped = reshape(y, ["tokens", keyHeads, headWidth]);
      const repeated = operation("Gather", [grouped, owners], ["tokens", heads, headWidth], { axis: 1 });
      return reshape(repeated, [1, "tokens", heads * headWidth]);
    };

    const normed = this.#normed(`model.layers.${layer}.${NORMS[0]}`, x);
    const [query, key, value] = MATRICES.self_attn.slice(0, 3).map((name) => {
      const projected = linear("self_attn", name, normed);
      return reshape(projected, [1, ...projected.shape]);
    });
    const operands = [rotated(query), forEveryHead(rotated(key)), forEveryHead(value)];
    const context = operation("com.microsoft:MultiHeadAttention", operands, query.shape, {
      num_heads: heads,
      unidirectional: 1,
    });
    const attended = add(x, linear("self_attn", "o_proj", reshape(context, query.shape.slice(1))));

    const again = this.#normed(`model.layers.${layer}.${NORMS[1]}`, attended);
    const gate = linear("mlp", "gate_proj", again);
    const silu = operation("com.microsoft:QuickGelu", [gate], gate.shape, { alpha: { float: 1 } });
    return add(attended, linear("mlp", "down_proj", multiply(silu, linear("mlp", "up_proj", again))));
  }

  /** [T, D]: the last layer's output. */
  async states(tokens: Int32Array): Promise<NdArray> {
    const { frequencies } = this.config;
    const table = (wave: (angle: number) => number): NdArray => ({
      shape: [tokens.length, frequencies.length],
      data: Float32Array.from(range(tokens.length).flatMap((place) => frequencies.map((one) => wave(place * one)))),
    });
    const turns = { cosines: table(Math.cos), sines: table(Math.sin) };
    let x = this.checkpoint.wordEmbeddings(tokens);
    for (const stage of this.#stages) x = (await stage.run({ x, ...turns })).states;
    return x;
  }

  /** [N, D] of states to [N, vocabulary], as a graph for the caller to reduce. */
  logits(states: Tensor): Tensor {
    return this.checkpoint.matrix(outputMatrix(this.config)).apply(this.#normed("model.norm", states), this.#precision);
  }

  async close(): Promise<void> {
    await Promise.all(this.#stages.map((stage) => stage.close()));
    this.checkpoint.close();
  }
}
