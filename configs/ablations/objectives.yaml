# The training objectives and part-of-speech vectors, on a small roberta-bilstm whose LSTM must learn alone.
base:
  kind: roberta-bilstm
  depth: 3
  shortcut: null
  training: { rate: 0.002 }
  sampling: { count: 3000, minWords: 15, maxWords: 80 }
grid:
  training.objective.kind: [positive-unlabelled, contrastive, triplet]
variants:
  part-of-speech vectors: { tags: { width: 16 } }
sample: { train: 20000, evaluate: 800 }
