kind: gltr
withhold: { share: 0.08 }
