import {
  ConfigError,
  type Document,
  type LoadOptions,
  type Manifest,
  type NdArray,
  type RuntimeOptions,
  range,
} from "@kampff/core";
import { compileLazily, type Program } from "@kampff/nn";
import type { Span } from "@kampff/text";
import { type Centres, centresOf, linearIn } from "./centred-int8.ts";
import { checkpointName } from "./checkpoint-files.ts";
import { EncoderCheckpoint } from "./encoder-checkpoint.ts";
import type { EncoderConfig } from "./encoder-config.ts";
import { SharedSequence } from "./shared-sequence.ts";
import {
  embeddingFeeds,
  frozenParts,
  inputEmbeddings,
  type LayerParts,
  transformerLayer,
  type Updates,
} from "./transformer.ts";
import { windowsOver } from "./windows.ts";

/** States take 3 kB a token. Past this many tokens, only readers that are under way together share them. */
const MAX_KEPT_TOKENS = 20_000;

export interface EncoderOptions extends LoadOptions, RuntimeOptions {
  /** Layers that the caller reads from the checkpoint, if more than the frozen ones. */
  depth?: number;
  /** A trained model's record of its base, which the checkpoint must match. */
  trainedOn?: Manifest["base"];
}

/** `start` and `end` count the document's tokens. */
export interface EncodedWindow extends Span {
  states: NdArray;
}

/** RoBERTa's lowest layers, unchanged. Detectors with the same settings share one pass over a document. */
export class FrozenEncoder {
  /** Equal for encoders that give equal states for equal token ids. */
  readonly identity: string;
  readonly #program: Program<"states">;

  static async open(config: EncoderConfig, options: EncoderOptions = {}): Promise<FrozenEncoder> {
    const { trainedOn, depth = config.frozenLayers, precision = config.precision } = options;
    const name = options.checkpoint ?? (trainedOn ? checkpointName(trainedOn) : config.checkpoint);
    const checkpoint = await EncoderCheckpoint.open(name, {
      family: "roberta",
      depth,
      trainedOn,
      reporter: options.reporter,
    });
    if (config.window.size > checkpoint.config.maxWindow) {
      checkpoint.close();
      throw new ConfigError(
        `encoder.window.size is ${config.window.size}, but ${name} reads at most ${checkpoint.config.maxWindow}`,
      );
    }
    const centres = precision === "int8" ? await centresOf(checkpoint, depth) : undefined;
    return new FrozenEncoder(checkpoint, { ...config, precision }, centres, options);
  }

  private constructor(
    readonly checkpoint: EncoderCheckpoint,
    readonly config: EncoderConfig,
    private readonly centres: Centres | undefined,
    readonly runtime: RuntimeOptions,
  ) {
    this.identity = `${checkpoint.identity(config.frozenLayers)}/${config.precision}`;
    this.#program = compileLazily(() => {
      const states = range(config.frozenLayers).reduce(
        (x, layer) => transformerLayer(this.parts(layer), x),
        inputEmbeddings(checkpoint),
      );
      return { states };
    }, runtime);
  }

  /** Any layer below the depth that was opened, in this encoder's precision. */
  parts(layer: number, updates?: Updates): LayerParts {
    return frozenParts(this.checkpoint, layer, linearIn(this.checkpoint, layer, this.centres, updates));
  }

  /** Where the windows lie in a text of this many tokens. */
  spans(tokenCount: number): Span[] {
    return windowsOver(tokenCount, this.config.window);
  }

  /** [T + 2, D]: the states of one window's tokens, between those of the start and end tokens. */
  async encode(window: Int32Array): Promise<NdArray> {
    return (await this.#program.run(embeddingFeeds(this.checkpoint, window))).states;
  }

  /** Every window of a document, in order. */
  async *read(document: Document): AsyncGenerator<EncodedWindow> {
    const { tokeniser } = this.checkpoint;
    const tokens = await document.get(tokeniser.tokens);
    const spans = this.spans(tokens.length);
    const { size, overlap } = this.config.window;
    // The first encoder to ask computes every window, so the others never build their programs.
    const windows = document.get({
      name: `pretrained/states/${tokeniser.sha256}/${this.identity}/${size}/${overlap}`,
      compute: () =>
        new SharedSequence<EncodedWindow>(spans.length, MAX_KEPT_TOKENS / size, async (index) => {
          const { start, end } = spans[index];
          return { start, end, states: await this.encode(tokens.subarray(start, end)) };
        }),
    });
    yield* windows.read();
  }

  async close(): Promise<void> {
    await this.#program.close();
    this.checkpoint.close();
  }
}
