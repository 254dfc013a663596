kind: binoculars
withhold: { share: 0.08 }
thresholdTexts: { human: 500, machine: 150 }
