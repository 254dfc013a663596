kind: detect-gpt
withhold: { share: 0.08 }
# Too few to show any useful rate: a text takes seconds.
thresholdTexts: { human: 30, machine: 30 }
