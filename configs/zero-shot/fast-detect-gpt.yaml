kind: fast-detect-gpt
withhold: { share: 0.08 }
