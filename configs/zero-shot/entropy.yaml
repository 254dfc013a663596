kind: entropy
withhold: { share: 0.08 }
