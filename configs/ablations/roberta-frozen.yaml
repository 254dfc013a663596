# What the adapters must beat: the shipped roberta-lora's head, fitted on the same crops, with no adapting.
base:
  kind: roberta-lora
  withhold: { share: 0.08 }
  hardNegatives: null
  training: { epochs: 0 }
sample: { evaluate: 2000 }
