# How much of what the shipped roberta-lora's adapting learnt to keep. At 0 it is the fitted head on frozen layers.
base:
  kind: roberta-lora
  withhold: { share: 0.08 }
  merge: true
grid:
  blend: [0, 1]
sample: { evaluate: 2000 }
