kind: log-likelihood
withhold: { share: 0.08 }
