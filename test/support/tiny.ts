const sampling = { count: 120, minWords: 30, maxWords: 50 };
const encoder = { frozenLayers: 0 };

/** Settings for each detector that train in seconds on synthetic texts. */
export const TINY = {
  "tfidf-pca": { kind: "tfidf-pca", sampling, pca: { components: 4 }, boosting: { rounds: 5 } },
  "roberta-lora": {
    kind: "roberta-lora",
    sampling,
    encoder,
    depth: 1,
    rank: 1,
    targets: ["value"],
    head: { fitCount: 60 },
  },
  "dependency-gnn": {
    kind: "dependency-gnn",
    sampling,
    width: 8,
    heads: 2,
    words: { width: 8 },
    training: { epochs: 25, rate: 0.02 },
  },
  "roberta-bilstm": {
    kind: "roberta-bilstm",
    sampling,
    encoder,
    depth: 1,
    adapters: { rank: 1, targets: ["value"] },
    width: 4,
    shortcut: { fitCount: 60 },
  },
  "zero-shot": { kind: "zero-shot", sampling: { ...sampling, count: 60 }, maxTokens: 48 },
  coherence: { kind: "coherence", sampling, encoder, graph: { width: 4 } },
};

/** A rate that a few dozen human texts can support. */
export const falsePositiveRate = 0.2;
