import type { Document } from "./document.ts";
import type { Reporter } from "./reporter.ts";

/** Longest text that is read, in UTF-16 units: about 800,000 words. */
export const MAX_TEXT_LENGTH = 5_000_000;

export type Label = 0 | 1;

export interface LabelledText {
  id: string;
  text: string;
  /** 0 for human, 1 for machine. */
  label: Label;
  /** Shared by texts with one prompt or original. A group is never divided between splits. */
  group: string;
  source?: string;
  domain?: string;
  generator?: string;
  variant?: string;
}

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Explanation {
  /** In the text as given, each with its probability of machine authorship. */
  sentences: (Span & { score: number })[];
  /** What each member adds to the log-odds of the score. With `baseline` they sum to it. */
  contributions: Record<string, number>;
  /** The log-odds for a text of this length on which every member is undecided. */
  baseline: number;
}

/** A graph as graphology exports it. Every node stands for a span of the text. */
export interface TextGraph {
  nodes: { key: string; attributes?: Span & Record<string, unknown> }[];
  edges: { source: string; target: string; attributes?: Record<string, unknown> }[];
}

export interface ScoredResult extends Partial<Explanation> {
  verdict: "human" | "machine" | "uncertain";
  /** Probability of machine authorship at equal priors. */
  score: number;
  words: number;
  /** Logits by package name. */
  members: Record<string, number>;
  /** What the graph members read, by package name, with offsets into the text as given. */
  graphs?: Record<string, TextGraph>;
}

export interface UnsupportedResult {
  verdict: "unsupported";
  score: null;
  words: number;
  members: Record<string, never>;
  reason: string;
}

export type Result = ScoredResult | UnsupportedResult;

export interface DetectOptions {
  /** Adds an `Explanation` to each scored result. */
  explain?: boolean;
  /** Adds `graphs`. */
  graphs?: boolean;
  /** The share of human texts that may be called machine. By default, the rate that the model was made with. */
  falsePositiveRate?: number;
}

export interface Detector {
  /** One result a text, in order. A result never depends on the other texts. */
  detect(texts: readonly string[], options?: DetectOptions): Promise<Result[]>;
  /** Frees native memory and threads. A program can end without calling it. */
  close(): Promise<void>;
}

export interface Score {
  logit: number;
  members?: Record<string, number>;
  /** Each member's part of the logit. */
  contributions?(): Record<string, number>;
  /** The log-odds of the sentences of the normalised text, given in order, where a model was trained to give them. */
  spans?(spans: readonly Span[]): Promise<number[]>;
  /** By package name, with offsets into the normalised text. */
  graphs?(): Promise<Record<string, TextGraph>>;
}

/** A trained model before calibration. Higher logits mean machine. */
export interface Scorer {
  score(document: Document): Promise<Score>;
  close(): Promise<void>;
}

export type Precision = "int8" | "fp32";

export interface LoadOptions {
  /** Cores to use. All of them by default. */
  threads?: number;
  /** A local copy of the base checkpoint, used in place of the one that the model names. */
  checkpoint?: string;
  /** Overrides the precision that the encoder was trained and calibrated in. */
  precision?: Precision;
  /** Receives progress. Standard error by default. */
  reporter?: Reporter;
}
