import { type LabelledText, Random, range } from "@kampff/core";

const SUBJECTS = [
  "The farmer",
  "Our neighbour",
  "My teacher",
  "The council",
  "Her brother",
  "That company",
  "London",
  "The doctor",
];
const OBJECTS = [
  "the old house",
  "a new garden",
  "their small boat",
  "the river bank",
  "some apples",
  "the market",
  "his letter",
];
const STYLES = [
  {
    verbs: ["got", "fixed", "sold", "saw", "lost"],
    endings: ["last week.", "and then left.", "but it was no good!", "again, I think."],
  },
  {
    verbs: ["enhanced", "showcased", "fostered", "navigated", "saw"],
    endings: ["with care, ensuring success.", "in a truly vibrant way.", "again, I think."],
  },
];

/** Made-up English in two styles that any detector can learn to tell apart. Neighbouring texts share a group. */
export function syntheticTexts(count: number, seed = 1): LabelledText[] {
  const random = new Random(seed, "synthetic");
  const pick = (items: string[]) => items[random.below(items.length)];
  return range(count).map((index) => {
    const { verbs, endings } = STYLES[index % 2];
    const sentences = range(5 + random.below(2)).map(() => [SUBJECTS, verbs, OBJECTS, endings].map(pick).join(" "));
    return {
      id: `${seed}-${index}`,
      text: sentences.join(" "),
      label: index % 2 === 0 ? 0 : 1,
      group: `${seed}-${index >> 1}`,
    };
  });
}

/** One text of about this many words. */
export function syntheticBook(words: number): string {
  return syntheticTexts(Math.ceil(words / 30))
    .map(({ text }) => text)
    .join(" ")
    .split(" ")
    .slice(0, words)
    .join(" ");
}

/** Texts of about this many words that are still judged, but whose shape could make some step quadratic. */
export function awkwardTexts(words: number): Record<string, string> {
  const book = syntheticBook(words);
  const name = (number: number): string =>
    `K${number.toString(36).replace(/\d/g, (digit) => "aeiouaeiou"[Number(digit)])}`;
  return {
    // Without the opening it would be one word, and too short to judge.
    "no spaces": `${syntheticBook(60)} ${book.replace(/\W/g, "").toLowerCase()}`,
    "no sentence ends": book.replace(/[.!]/g, "").toLowerCase(),
    "many names": `${syntheticBook(30)} ${range(words / 2)
      .map((number) => `${name(number)} and`)
      .join(" ")} others came.`,
  };
}
