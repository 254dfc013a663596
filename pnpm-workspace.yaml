packages:
  - apps/*
  - packages/*
  - datasets
  - test

# None of these install scripts is needed: onnxruntime-node's only fetches CUDA files.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false
