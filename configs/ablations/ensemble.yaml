# Each member left out, and the paper's ensemble: its three members under its plain XGBoost head.
# The members are the shipped ones, so only heads are fitted.
base:
  kind: ensemble
  members:
    - { kind: roberta-lora, model: shipped }
    - { kind: dependency-gnn, model: shipped }
    - { kind: coherence, model: shipped }
    - { kind: tfidf-pca, model: shipped }
leaveOneOut: true
variants:
  equal trust: { head.trust: { roberta-lora: 1 } }
  paper:
    preset: paper
    sampling: { sameGroup: 0.8, noise: 0.25 }
    members:
      - { kind: roberta-lora, model: shipped }
      - { kind: dependency-gnn, model: shipped }
      - { kind: coherence, model: shipped }
sample: { evaluate: 2000 }
