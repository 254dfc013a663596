# The paper's network and training, on 2,000 short windows so that it takes minutes. docs/results.md has the data's split.
kind: roberta-bilstm
preset: paper
sampling: { count: 2000, minWords: 50, maxWords: 50 }
thresholdTexts: { human: 50, machine: 50 }
