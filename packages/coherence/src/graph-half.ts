import { type Arrays, type Document, type LoadOptions, range, underPrefix, vector } from "@kampff/core";
import { type Feeds, stack } from "@kampff/nn";
import { Parser } from "@kampff/parser";
import type { EncodedWindow, FrozenEncoder } from "@kampff/pretrained";
import type { GraphConfig } from "./config.ts";
import { type NextSentenceScorer, openNextSentence } from "./next-sentence.ts";
import { type Outline, outlineOf, type Passage, passageOf } from "./passages.ts";
import { reducedEmbeddings, storedVectors, type WordVectors } from "./word-vectors.ts";

/** Turns windows of a text into the graph inputs of the network, with the parts that a model stores for that. */
export class GraphHalf {
  /** The width of a node's vector. */
  readonly nodeWidth: number;
  readonly #parser: Parser | undefined;
  readonly #wordVectors: WordVectors | undefined;

  static async open(
    config: GraphConfig,
    encoder: FrozenEncoder,
    arrays: Arrays,
    options: LoadOptions,
  ): Promise<GraphHalf> {
    return new GraphHalf(
      config,
      encoder,
      arrays,
      await openNextSentence(config, underPrefix("nextSentence", arrays), options),
    );
  }

  private constructor(
    private readonly config: GraphConfig,
    private readonly encoder: FrozenEncoder,
    arrays: Arrays,
    private readonly nextSentence: NextSentenceScorer,
  ) {
    this.#parser =
      config.nodes === "noun-phrases" ? new Parser(underPrefix("parser", arrays), encoder.runtime) : undefined;
    if (config.wordVectors) {
      this.#wordVectors = config.wordVectors.file
        ? storedVectors(underPrefix("wordVectors", arrays))
        : reducedEmbeddings(encoder.checkpoint);
    }
    this.nodeWidth = encoder.checkpoint.config.width + (this.#wordVectors?.width ?? 0);
  }

  outline(document: Document): Promise<Outline> {
    return outlineOf(document, this.encoder, this.#parser);
  }

  passage(outline: Outline, window: EncodedWindow): Passage {
    return passageOf(outline, window, this.#wordVectors, this.config.similarity);
  }

  /** The weight of each step from one sentence to the next, led by the step into the first. */
  async stepWeights({ sentences }: Passage): Promise<Float32Array> {
    // A lone sentence has no neighbour, so the step into it stands in.
    if (sentences.length < 2) return Float32Array.of(1);
    const weights = Float32Array.of(0, ...Array.from(await this.nextSentence.score(sentences)));
    return this.config.reduction === "sum" ? weights : weights.map((weight) => weight / (sentences.length - 1));
  }

  /** Node 0 is empty and has sentence 0 to itself, so that a passage without mentions is still a graph. */
  feeds({ sentences, mentions, graph }: Passage, stepWeights: Float32Array): Feeds {
    const rows = new Map(mentions.map(({ key }, index) => [String(key), index + 1]));
    const [ends, otherEnds] = [0, 1].map((side) =>
      graph.mapEdges((edge) => rows.get(graph.extremities(edge)[side]) as number),
    );
    const loops = range(mentions.length + 1);
    const steps = Int32Array.from(range(stepWeights.length));
    return {
      nodes: stack([new Float32Array(this.nodeWidth), ...mentions.map((mention) => mention.vector)]),
      owners: vector(
        Int32Array.from([0, ...mentions.map(({ attributes }) => 1 + attributes.sentence - sentences[0].index)]),
      ),
      sources: vector(Int32Array.from([...ends, ...otherEnds, ...loops])),
      targets: vector(Int32Array.from([...otherEnds, ...ends, ...loops])),
      sentences: vector(new Float32Array(steps.length + 1)),
      before: vector(steps),
      after: vector(steps.map((step) => step + 1)),
      stepWeights: { shape: [1, steps.length], data: stepWeights },
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.nextSentence.close(), this.#parser?.close()]);
  }
}
