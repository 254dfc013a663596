import { firstIndex, groupBy, KampffError, type LabelledText, Random, sum } from "@kampff/core";
import { z } from "zod";
import { drawNoise } from "./noise.ts";
import { isRevision } from "./prepare.ts";
import { splitByGroup } from "./split.ts";

export const samplingSchema = z
  .strictObject({
    /** Crops to draw, half of each class. A small data set gives fewer: about four for each text. */
    count: z.int().min(2),
    minWords: z.int().min(1),
    maxWords: z.int().min(1),
    /** How often a crop's partner is the same place in a text of its own group, where the group has both classes. */
    sameGroup: z.number().min(0).max(1).default(0),
    /** Share of the pairs that get typos, dropped articles, changed case or other spellings. */
    noise: z.number().min(0).max(1).default(0),
  })
  .refine(({ minWords, maxWords }) => minWords <= maxWords, "minWords must not exceed maxWords");

export type Sampling = z.infer<typeof samplingSchema>;

export const PLAIN_CROPS = { sameGroup: 0, noise: 0 };

/** Multiplies the chance that a group's texts are drawn. */
export type Emphasis = ReadonlyMap<string, number>;

const MAX_CROPS_A_TEXT = 4;
/** A longer text holds more distinct crops, but a book must not outweigh a hundred authors. */
const FULL_WEIGHT_WORDS = 300;
/** A sentence of a revised text may be just as its human author left it. */
const MIN_REVISION_WORDS = 50;

interface Candidate {
  example: LabelledText;
  words: number;
  weight: number;
}

/** Draws texts in proportion to their weight, from those that are long enough. */
class Pool {
  readonly #longestFirst: Candidate[];
  readonly #cumulative: number[];

  constructor(candidates: readonly Candidate[]) {
    this.#longestFirst = candidates.toSorted((a, b) => b.words - a.words);
    let total = 0;
    this.#cumulative = this.#longestFirst.map(({ weight }) => {
      total += weight;
      return total;
    });
  }

  weight(minWords: number): number {
    return (
      this.#cumulative[
        firstIndex(this.#cumulative.length, (index) => this.#longestFirst[index].words < minWords) - 1
      ] ?? 0
    );
  }

  /** Gives the longest text if none is long enough. */
  draw(minWords: number, random: Random): Candidate {
    const target = random.uniform() * this.weight(minWords);
    return this.#longestFirst[firstIndex(this.#cumulative.length, (index) => this.#cumulative[index] > target)];
  }
}

interface Pools {
  all: Pool;
  byDomain: Map<string | undefined, Pool>;
  byGroup: Map<string | undefined, Pool>;
}

/** One class's texts, weighted by length, and so that each source counts as the square root of its size. */
function poolsOf(texts: readonly LabelledText[], emphasis?: Emphasis): Pools {
  const candidates = [...groupBy(texts, ({ source }) => source).values()].flatMap((own) => {
    const lengths = own.map(({ text }) => text.split(" ").length);
    const sizes = lengths.map((words) => Math.min(words, FULL_WEIGHT_WORDS));
    const scale = sum(sizes) ** -0.5;
    return own.map((example, index) => ({
      example,
      words: lengths[index],
      weight: sizes[index] * scale * (emphasis?.get(example.group) ?? 1),
    }));
  });
  const by = (field: "domain" | "group"): Map<string | undefined, Pool> =>
    new Map([...groupBy(candidates, ({ example }) => example[field])].map(([value, own]) => [value, new Pool(own)]));
  return { all: new Pool(candidates), byDomain: by("domain"), byGroup: by("group") };
}

/** A run of words that starts a sentence where one lies near. Both classes are cut off alike at the end. */
function crop(example: LabelledText, length: number, place: number): LabelledText {
  const words = example.text.split(" ");
  const drawn = Math.floor(place * (words.length - length + 1));
  let start = drawn;
  while (start > 0 && drawn - start < 30 && !/[.!?]["')]?$/.test(words[start - 1])) start--;
  return { ...example, text: words.slice(start, start + length).join(" ") };
}

/**
 * A fixed, seeded set of crops from normalised texts, in which length says nothing about the label and domain says
 * little. Crops come in pairs: one of each class, of equal length, and from one domain as far as the data allow.
 */
export function sampleCrops(
  texts: readonly LabelledText[],
  sampling: Sampling,
  seed: number,
  emphasis?: Emphasis,
): LabelledText[] {
  const classes = [0, 1].map((label) => texts.filter((text) => text.label === label));
  if (classes.some((own) => own.length === 0)) {
    throw new KampffError("too few texts: every part of the training data needs both human and machine texts");
  }
  const pools = classes.map((own) => poolsOf(own, emphasis));
  // Separate streams, so that a change to one setting leaves the other choices as they were.
  const [random, grouping, noising] = ["crops", "grouping", "noise"].map((use) => new Random(seed, use));
  const pairs = Math.floor(Math.min(sampling.count, MAX_CROPS_A_TEXT * texts.length) / 2);
  const crops: LabelledText[] = [];
  for (let pair = 0; pair < pairs; pair++) {
    const [own, other] = pair % 2 === 0 ? pools : pools.toReversed();
    const anchor = own.all.draw(1, random);
    const wanted = sampling.minWords + random.below(sampling.maxWords - sampling.minWords + 1);
    const floor = (candidate: Candidate): number => (isRevision(candidate.example) ? MIN_REVISION_WORDS : 0);
    const length = Math.min(anchor.words, Math.max(wanted, floor(anchor)));

    // Where the other class is rare in this domain, its few texts would be repeated until the model knew them by heart.
    const [here, there] = [own, other].map(({ byDomain }) => byDomain.get(anchor.example.domain));
    const inDomain = there && here && random.uniform() * here.weight(length) < 2 * there.weight(length);
    const mirrors = grouping.uniform() < sampling.sameGroup ? other.byGroup.get(anchor.example.group) : undefined;
    const partner = (mirrors ?? (inDomain ? there : other.all)).draw(length, random);
    const shared = Math.min(anchor.words, partner.words, Math.max(length, floor(partner)));
    const places = [random.uniform(), random.uniform()];
    const noise = noising.uniform() < sampling.noise ? drawNoise(noising) : undefined;
    for (const [side, { example }] of [anchor, partner].entries()) {
      const own = crop(example, shared, places[mirrors ? 0 : side]);
      crops.push(noise ? { ...own, text: noise(own.text, noising) } : own);
    }
  }
  return crops;
}

const MAX_VALIDATION_CROPS = 800;

/** Crops to train on, and a few from other groups to validate on: 3% of the groups, or more of a small data set. */
export function sampleWithValidation(
  texts: readonly LabelledText[],
  sampling: Sampling,
  seed: number,
  emphasis?: Emphasis,
): Record<"train" | "validation", LabelledText[]> {
  const share = Math.min(0.2, Math.max(0.03, MAX_VALIDATION_CROPS / texts.length));
  const { train, validation } = splitByGroup(texts, { validation: share, train: 1 - share }, "validation");
  const count = Math.min(MAX_VALIDATION_CROPS, Math.max(2, Math.ceil(sampling.count / 4)));
  return {
    train: sampleCrops(train, sampling, seed, emphasis),
    validation: sampleCrops(validation, { ...sampling, count }, seed),
  };
}
