import { type Document, Random, range, sum, vector } from "@kampff/core";
import { type Feeds, filled, GRAPH_LAYERS } from "@kampff/nn";
import type { ParsedSentence, Parser } from "@kampff/parser";
import type { DependencyGnnConfig } from "./config.ts";
import { dependenciesIn, windowsOf } from "./graph.ts";

/** One graph as numbers. Word 0 is any word without a vector. */
export type EncodedGraph = Record<"words" | "tags" | "sources" | "targets" | "relations", Int32Array>;

function numbering(names: readonly string[], from = 0): Map<string, number> {
  return new Map(names.map((name, index) => [name, from + index]));
}

/** Each relation in both directions, and the loop. */
export function edgeTypeCount({ labels }: Parser): number {
  return 2 * labels.relations.length + 1;
}

export class GraphEncoder {
  readonly #words: Map<string, number>;
  readonly #tags: Map<string, number>;
  readonly #relations: Map<string, number>;

  constructor(
    private readonly config: DependencyGnnConfig,
    private readonly parser: Parser,
    vocabulary: readonly string[],
  ) {
    this.#words = numbering(vocabulary, 1);
    this.#tags = numbering(parser.labels.tags);
    this.#relations = numbering(parser.labels.relations);
  }

  #encode(sentences: readonly ParsedSentence[]): EncodedGraph {
    const words = sentences.flatMap((sentence) => sentence.words);
    const inOrder = range(words.length);
    const places = this.config.graph.shuffleEdges
      ? new Random(this.config.seed, words.length).shuffled(inOrder)
      : inOrder;
    const edges = dependenciesIn(sentences);
    return {
      words: new Int32Array(words.map(({ form }) => this.#words.get(form.toLowerCase()) ?? 0)),
      tags: new Int32Array(words.map(({ tag }) => this.#tags.get(tag) ?? 0)),
      sources: new Int32Array(edges.map(({ source }) => places[source])),
      targets: new Int32Array(edges.map(({ target }) => places[target])),
      relations: new Int32Array(edges.map(({ relation }) => this.#relations.get(relation) ?? 0)),
    };
  }

  /** One graph for each window of a document. */
  async *read(document: Document): AsyncGenerator<EncodedGraph> {
    for (const window of windowsOf(await this.parser.parse(document), this.config.graph)) yield this.#encode(window);
  }

  /**
   * A few graphs side by side as one, with messages passing both ways along each edge. A row of `shares` takes the mean
   * over one graph's words. `random` hides some words.
   */
  feeds(graphs: readonly EncodedGraph[], random?: Random): Feeds {
    const { needsLoops } = GRAPH_LAYERS[this.config.layer];
    const loopType = edgeTypeCount(this.parser) - 1;
    const nodeCount = sum(graphs.map(({ words }) => words.length));
    const edgeCount = 2 * sum(graphs.map(({ sources }) => sources.length)) + (needsLoops ? nodeCount : 0);
    const [words, tags] = range(2).map(() => new Int32Array(nodeCount));
    const [sources, targets, types] = range(3).map(() => new Int32Array(edgeCount));
    const shares = filled([graphs.length, nodeCount], 0);
    let [first, edge] = [0, 0];
    for (const [owner, graph] of graphs.entries()) {
      words.set(graph.words, first);
      tags.set(graph.tags, first);
      shares.data.subarray(owner * nodeCount + first).fill(1 / graph.words.length, 0, graph.words.length);
      for (let index = 0; index < graph.relations.length; index++, edge += 2) {
        sources[edge] = targets[edge + 1] = first + graph.sources[index];
        targets[edge] = sources[edge + 1] = first + graph.targets[index];
        types[edge] = 2 * graph.relations[index];
        types[edge + 1] = types[edge] + 1;
      }
      for (let node = 0; needsLoops && node < graph.words.length; node++, edge++) {
        sources[edge] = targets[edge] = first + node;
        types[edge] = loopType;
      }
      first += graph.words.length;
    }
    const { dropout } = this.config.words;
    for (let node = 0; random && node < nodeCount; node++) if (random.uniform() < dropout) words[node] = 0;
    return {
      words: vector(words),
      tags: vector(tags),
      sources: vector(sources),
      targets: vector(targets),
      types: vector(types),
      shares,
    };
  }
}
