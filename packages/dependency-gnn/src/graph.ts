import { sum } from "@kampff/core";
import type { ParsedSentence } from "@kampff/parser";
import { DirectedGraph } from "graphology";
import type { DependencyGnnConfig } from "./config.ts";

/** Offsets are into the normalised text. */
export type WordAttributes = { form: string; tag: string; sentence: number; start: number; end: number };

/** Words are numbered from 0. An edge leads from head to dependent, or with the relation `root` to the next sentence's root. */
export type DependencyGraph = DirectedGraph<WordAttributes, { relation: string }>;

export interface Dependency {
  source: number;
  target: number;
  relation: string;
}

/** The edges of a DependencyGraph. */
export function dependenciesIn(sentences: readonly ParsedSentence[]): Dependency[] {
  const edges: Dependency[] = [];
  let first = 0;
  let previousRoot: number | undefined;
  for (const { words } of sentences) {
    words.forEach(({ head, relation }, index) => {
      const source = head > 0 ? first + head - 1 : previousRoot;
      if (source !== undefined) edges.push({ source, target: first + index, relation });
      if (head === 0) previousRoot = first + index;
    });
    first += words.length;
  }
  return edges;
}

export function dependencyGraph(sentences: readonly ParsedSentence[]): DependencyGraph {
  const graph: DependencyGraph = new DirectedGraph();
  sentences.forEach(({ words }, sentence) => {
    for (const { form, tag, start, end } of words) graph.addNode(graph.order, { form, tag, sentence, start, end });
  });
  for (const { source, target, relation } of dependenciesIn(sentences))
    graph.addEdgeWithKey(target, source, target, { relation });
  return graph;
}

/** The runs of sentences that are each read as one graph. There is always at least one. */
export function windowsOf(all: readonly ParsedSentence[], settings: DependencyGnnConfig["graph"]): ParsedSentence[][] {
  const long = all.filter(
    ({ words }) => words.filter(({ tag }) => tag !== "PUNCT").length >= settings.minSentenceWords,
  );
  const windows: ParsedSentence[][] = [[]];
  for (const sentence of long.length > 0 ? long : all) {
    const last = windows[windows.length - 1];
    const size = sum(last.map(({ words }) => words.length));
    if (size === 0 || size + sentence.words.length <= settings.windowWords) last.push(sentence);
    else if (settings.windows === "first") break;
    else windows.push([sentence]);
  }
  return windows;
}
