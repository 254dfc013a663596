# The shipped roberta-lora. It leaves out the groups that the shipped ensembles fit their heads on.
kind: roberta-lora
withhold: { share: 0.08 }
merge: true
