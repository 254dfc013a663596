#!/usr/bin/env bash
# Trains whichever shipped models are missing. To train one again, delete its folder and those of the models built on it.
set -euo pipefail
cd "$(dirname "$0")/.."

train() {
  [ -d "$2" ] || npm start -- train "$1" --out "$2"
}

for name in parser tfidf-pca roberta-lora dependency-gnn coherence roberta-bilstm hub-classifier; do
  train "configs/$name.yaml" "packages/$name/model"
done
for config in configs/zero-shot/*.yaml; do
  train "$config" "packages/zero-shot/models/$(basename "$config" .yaml)"
done
for name in default lite thorough; do
  train "configs/$name.yaml" "packages/kampff/models/$name"
  # The members already ship in their own packages.
  rm -rf "packages/kampff/models/$name/members"
done
