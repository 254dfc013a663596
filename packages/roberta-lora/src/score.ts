import { type Document, type LoadOptions, type Scorer, type Span, sum } from "@kampff/core";
import { asConstants, compileLazily, type Parameters, type Tensor } from "@kampff/nn";
import type { Model } from "@kampff/pipeline";
import { adapterUpdates, FrozenEncoder, type LayerParts } from "@kampff/pretrained";
import { normalisedText } from "@kampff/text";
import type { RobertaLoraConfig } from "./config.ts";
import { classifyWindow } from "./network.ts";
import { type SentenceEvidence, sentenceOdds } from "./sentence-odds.ts";

export async function openRobertaLora(
  { config, arrays, base }: Model<RobertaLoraConfig>,
  options: LoadOptions,
): Promise<Scorer> {
  const encoder = await FrozenEncoder.open(config.encoder, { ...options, depth: config.depth, trainedOn: base });
  const { tokeniser } = encoder.checkpoint;
  const program = compileLazily((): Record<string, Tensor> => {
    const parameters = arrays as Parameters;
    const merged = (layer: number): LayerParts => encoder.parts(layer, adapterUpdates(layer, config, parameters));
    const { logits, tokenLogits } = classifyWindow(
      encoder,
      config,
      asConstants(parameters),
      config.merge ? merged : undefined,
    );
    return { logits, ...(tokenLogits && { tokenLogits }) };
  }, options);

  async function read(document: Document): Promise<{ logit: number; tokenLogits: Float32Array }> {
    const tokenLogits = new Float32Array((await document.get(tokeniser.tokens)).length);
    let [total, windows] = [0, 0];
    for await (const { states, start } of encoder.read(document)) {
      const outputs = await program.run({ states });
      total += outputs.logits.data[0];
      windows++;
      if (config.tokens) tokenLogits.set(outputs.tokenLogits.data.subarray(1, -1), start);
    }
    // Windows are of even length, so their plain mean weighs every token alike.
    return { logit: total / windows, tokenLogits };
  }

  async function oddsOf(document: Document, tokenLogits: Float32Array, spans: readonly Span[]): Promise<number[]> {
    const text = document.get(normalisedText);
    const positions = await tokeniser.tokenPositions(text, await document.get(tokeniser.tokens));
    const sentences: SentenceEvidence[] = [];
    for (const { start, end } of spans) {
      const own = tokenLogits.subarray(positions[start], positions[end - 1] + 1);
      // Not a number where the sentence alone normalises to nothing.
      const { logit } = await read(document.withText(text.slice(start, end)));
      sentences.push({ characters: end - start, alone: logit || 0, inContext: sum(own) / own.length });
    }
    return sentenceOdds(sentences);
  }

  return {
    async score(document) {
      const { logit, tokenLogits } = await read(document);
      return { logit, spans: config.tokens ? (spans) => oddsOf(document, tokenLogits, spans) : undefined };
    },
    async close() {
      await program.close();
      await encoder.close();
    },
  };
}
