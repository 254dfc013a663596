# The shipped thorough ensemble: the default's members, and those that cost more but help.
kind: ensemble
members:
  - { kind: roberta-lora, model: shipped }
  - { kind: dependency-gnn, model: shipped }
  - { kind: coherence, model: shipped }
  - { kind: tfidf-pca, model: shipped }
  - { kind: roberta-bilstm, model: shipped }
  - { kind: zero-shot, model: shipped }
sampling: { count: 1500 }
thresholdTexts: { human: 1500, machine: 500 }
