# The shipped hub-classifier: thresholds for OpenAI's RoBERTa detector.
kind: hub-classifier
withhold: { share: 0.08 }
