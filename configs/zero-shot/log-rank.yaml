kind: log-rank
withhold: { share: 0.08 }
