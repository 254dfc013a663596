import { type LabelledText, Random, range, sum } from "@kampff/core";
import { isRevision, type Spliced, splice } from "@kampff/datasets";
import type { FrozenEncoder } from "@kampff/pretrained";
import type { RobertaLoraConfig } from "./config.ts";

export interface TrainingWindow {
  ids: Int32Array;
  /** The share of its tokens that are a machine's. */
  label: number;
  /** One for each token, where they differ. */
  tokenLabels?: Uint8Array;
  /** Shared by the windows of two crops that were drawn as partners. */
  pair?: number;
}

async function splicedWindows(encoder: FrozenEncoder, { text, parts }: Spliced): Promise<TrainingWindow[]> {
  const { tokeniser } = encoder.checkpoint;
  const ids = await tokeniser.encode(text);
  const positions = await tokeniser.tokenPositions(text, ids);
  const labels = new Uint8Array(ids.length);
  for (const { start, label } of parts) labels.fill(label, positions[start]);
  return encoder.spans(ids.length).map(({ start, end }) => {
    const tokenLabels = labels.subarray(start, end);
    return { ids: ids.subarray(start, end), label: sum(tokenLabels) / tokenLabels.length, tokenLabels };
  });
}

async function plainWindows(encoder: FrozenEncoder, { text, label }: LabelledText): Promise<TrainingWindow[]> {
  const ids = await encoder.checkpoint.tokeniser.encode(text);
  return encoder.spans(ids.length).map(({ start, end }) => ({ ids: ids.subarray(start, end), label }));
}

/** The windows of crops that come in pairs. Some pairs give two spliced texts in place of two plain ones. */
export async function windowsOf(
  encoder: FrozenEncoder,
  crops: readonly LabelledText[],
  { tokens, seed }: RobertaLoraConfig,
): Promise<TrainingWindow[]> {
  const random = new Random(seed, "splices");
  const windows: TrainingWindow[] = [];
  for (const pair of range(crops.length / 2)) {
    const both = crops.slice(2 * pair, 2 * pair + 2);
    // A sentence of a revised text may be just as its human author left it.
    const isMixed = random.uniform() < (tokens?.spliced ?? 0) && !both.some(isRevision);
    for (const crop of both) {
      const spliced = isMixed && splice(both, random);
      const own = await (spliced ? splicedWindows(encoder, spliced) : plainWindows(encoder, crop));
      windows.push(...own.map((window) => ({ ...window, pair })));
    }
  }
  return windows;
}
