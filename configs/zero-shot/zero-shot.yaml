kind: zero-shot
withhold: { share: 0.08 }
