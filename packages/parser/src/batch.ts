import { range, sum, vector } from "@kampff/core";
import type { Feeds } from "@kampff/nn";
import { FEATURES, type Featuriser } from "./features.ts";

/** Heads further away than this share one learnt bias. */
const MAX_DISTANCE = 16;
/** The rows of that bias: each distance either way, then the root, then padding. */
const ROOT_DISTANCE = 2 * MAX_DISTANCE + 1;
export const PADDING_DISTANCE = ROOT_DISTANCE + 1;

/** Sentences as rows of one flat list, each after a row for its root, with the maps to and from padded layouts. */
export interface Batch {
  /** The row of each sentence's root. */
  starts: number[];
  rows: number;
  /** The longest sentence, with its root. */
  steps: number;
  feeds: Feeds;
}

export function batchOf(sentences: readonly (readonly string[])[], featuriser: Featuriser): Batch {
  const lengths = sentences.map(({ length }) => length + 1);
  const [count, rows, steps] = [sentences.length, sum(lengths), Math.max(...lengths)];
  const features = new Int32Array(rows * FEATURES);
  // Padding reads row 0. It comes after the sentence in both directions, so it changes nothing.
  const [forward, backward, bySentence] = range(3).map(() => new Int32Array(steps * count));
  const [fromForward, fromBackward] = range(2).map(() => new Int32Array(rows));
  const distances = new Int32Array(count * steps * steps).fill(PADDING_DISTANCE);

  let row = 0;
  const starts = lengths.map((length, sentence) => {
    for (let place = 0; place < length; place++, row++) {
      if (place > 0) features.set(featuriser(sentences[sentence][place - 1]), row * FEATURES);
      fromForward[row] = place * count + sentence;
      fromBackward[row] = (length - 1 - place) * count + sentence;
      forward[fromForward[row]] = backward[fromBackward[row]] = bySentence[sentence * steps + place] = row;
      const first = (sentence * steps + place) * steps;
      distances[first] = ROOT_DISTANCE;
      for (let head = 1; head < length; head++) {
        distances[first + head] = MAX_DISTANCE + Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, head - place));
      }
    }
    return row - length;
  });
  const feeds = {
    features: { shape: [rows, FEATURES], data: features },
    "forward.to": { shape: [steps, count], data: forward },
    "backward.to": { shape: [steps, count], data: backward },
    "forward.from": vector(fromForward),
    "backward.from": vector(fromBackward),
    bySentence: { shape: [count, steps], data: bySentence },
    distances: { shape: [count, steps, steps], data: distances },
  };
  return { starts, rows, steps, feeds };
}

/** Groups sentences of like length, so that little is padding. Gives their positions. */
export function groupByLength(lengths: readonly number[], maxWords: number): number[][] {
  const groups: number[][] = [];
  for (const index of range(lengths.length).sort((a, b) => lengths[b] - lengths[a])) {
    const group = groups.at(-1);
    const longest = group ? lengths[group[0]] : 0;
    if (group && longest * (group.length + 1) <= maxWords && lengths[index] + 4 >= 0.7 * longest) group.push(index);
    else groups.push([index]);
  }
  return groups;
}
