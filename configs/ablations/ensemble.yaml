# Each member left out, and the paper's ensemble: its three members under its plain XGBoost head.
# The members are the shipped ones, so only heads are fitted.
base:
  kind: ensemble
  members:
    - { kind: roberta-lora, model: shipped }
    - { kind: dependency-gnn, model: shipped }
    - { kind: coherence, model: shipped }
    - { kind: tfidf-pca, model: shipped }
  sampling: { count: 2000 }
leaveOneOut: true
variants:
  equal trust: { head.trust: { roberta-lora: 1 } }
  paper:
    preset: paper
    members:
      - { kind: roberta-lora, model: shipped }
      - { kind: dependency-gnn, model: shipped }
      - { kind: coherence, model: shipped }
seeds: [1, 2, 3]
sample: { evaluate: 2000 }
