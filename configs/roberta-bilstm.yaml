# The shipped roberta-bilstm. It leaves out the groups that the shipped ensembles fit their heads on.
kind: roberta-bilstm
withhold: { share: 0.08 }
