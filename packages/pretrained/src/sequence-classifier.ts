import { type LoadOptions, type RuntimeOptions, range } from "@kampff/core";
import { compileLazily, type Program, tanh } from "@kampff/nn";
import { centresOf, linearIn } from "./centred-int8.ts";
import type { EncoderCheckpoint } from "./encoder-checkpoint.ts";
import { pool } from "./pooling.ts";
import { applyExactly, frozenParts, inputEmbeddings, transformerLayer } from "./transformer.ts";

/** Every layer, then the two `heads` on the first token with a tanh between. Gives [1, classes] for `embeddingFeeds`. */
export async function sequenceClassifier(
  checkpoint: EncoderCheckpoint,
  [pooler, classifier]: readonly string[],
  { precision, ...runtime }: LoadOptions & RuntimeOptions,
): Promise<Program<"logits">> {
  const { layers } = checkpoint.config;
  const centres = precision === "int8" ? await centresOf(checkpoint, layers) : undefined;
  return compileLazily(() => {
    const states = range(layers).reduce(
      (x, layer) => transformerLayer(frozenParts(checkpoint, layer, linearIn(checkpoint, layer, centres)), x),
      inputEmbeddings(checkpoint),
    );
    const pooled = tanh(applyExactly(checkpoint.linearAt(pooler), pool(states, "first")));
    return { logits: applyExactly(checkpoint.linearAt(classifier), pooled) };
  }, runtime);
}
