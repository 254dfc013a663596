import { type Document, type NdArray, vector } from "@kampff/core";
import type { Parser } from "@kampff/parser";
import type { FrozenEncoder } from "@kampff/pretrained";
import { normalisedText, type Span } from "@kampff/text";
import type { RobertaBilstmConfig } from "./config.ts";

export function asRead(document: Document, { maskDigits }: RobertaBilstmConfig): Document {
  return maskDigits ? document.withText(document.get(normalisedText).replace(/\d/g, "1")) : document;
}

/** For each of the encoder's tokens, 1 more than the number of its word's tag. */
export async function tagsOf(
  document: Document,
  { checkpoint: { tokeniser } }: FrozenEncoder,
  parser: Parser,
): Promise<Int32Array> {
  const tokens = await document.get(tokeniser.tokens);
  const positions = await tokeniser.tokenPositions(document.get(normalisedText), tokens);
  const tags = new Int32Array(tokens.length);
  for (const { words } of await parser.parse(document)) {
    for (const { start, end, tag } of words)
      tags.fill(1 + parser.labels.tags.indexOf(tag), positions[start], positions[end - 1] + 1);
  }
  return tags;
}

/** The start and end tokens have the tag 0. */
export function tagFeeds(tags: Int32Array | undefined, { start, end }: Span): Record<string, NdArray<Int32Array>> {
  return tags ? { tags: vector(Int32Array.of(0, ...tags.subarray(start, end), 0)) } : {};
}
