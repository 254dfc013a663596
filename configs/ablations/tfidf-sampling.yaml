# Whether the sampling that helps roberta-lora helps tfidf-pca.
base:
  kind: tfidf-pca
  treeCount: 10000
  sampling: { count: 40000, sameGroup: 0, noise: 0 }
variants:
  same group: { sampling.sameGroup: 0.8 }
  same group and noise: { sampling.sameGroup: 0.8, sampling.noise: 0.25 }
sample: { evaluate: 4000 }
