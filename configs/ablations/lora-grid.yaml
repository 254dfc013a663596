# The rank, alpha and rate grid of Ostrower and Wessell (2024), at the default depth. 48 cells.
base:
  kind: roberta-lora
  rank: 10
  alpha: 10
  top: states
  blend: 1
  tokens: null
  hardNegatives: null
  training: { rate: 0.001, batchSize: 16, weightDecay: 0.01, objective: { smoothing: 0 } }
  head: { fitCount: 1000 }
  sampling: { count: 2400, minWords: 30, maxWords: 100, sameGroup: 0, noise: 0 }
grid:
  rank: [1, 2, 10, 20]
  alpha: [0.5, 1, 5, 10]
  training.rate: [0.01, 0.001, 0.0001]
seeds: [1, 2, 3]
sample: { train: 16000, evaluate: 600 }
