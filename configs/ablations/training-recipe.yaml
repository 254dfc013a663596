# roberta-lora's data mix and shape, one change at a time.
base:
  kind: roberta-lora
  top: units
  blend: 1
  head: { fitCount: 3000, l2: 0.4 }
  tokens: null
  hardNegatives: null
  sampling: { count: 8000, minWords: 15, maxWords: 190, sameGroup: 0.8, noise: 0.25 }
  training: { rate: 0.002, keep: last, objective: { smoothing: 0.03 } }
variants:
  token loss: { tokens: { weight: 0.2, spliced: 0.3 } }
  no noise: { sampling.noise: 0 }
  hard negatives: { hardNegatives: { share: 0.1, weight: 3 } }
  five layers: { depth: 5, encoder.frozenLayers: 3 }
  averaged weights: { training.keep: average, training.schedule: constant, training.rate: 0.001 }
sample: { evaluate: 2000 }
