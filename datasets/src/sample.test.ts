import { groupBy, Random, range } from "@kampff/core";
import { expect, test } from "vitest";
import { ESSAY, STORY } from "../../test/support/data.ts";
import { prepareForTraining, sampleCrops, splice, splitByGroup } from "./index.ts";

const texts = (count: number, label: 0 | 1, words: number, domain: string) =>
  range(count).map((index) => ({
    id: `${index}`,
    group: `${domain}${index}`,
    label,
    domain,
    source: "one",
    text: range(words).join(" "),
  }));

test("a split keeps groups whole, meets its proportions, and is unmoved by new texts", () => {
  const all = range(6000).map((index) => ({ group: `g${index % 2000}` }));
  const split = (some) => splitByGroup(some, { large: 3, small: 1 }, "salt");
  const { large, small } = split(all);
  const inLarge = new Set(large.map(({ group }) => group));
  expect(small.some(({ group }) => inLarge.has(group))).toBe(false);
  expect(small.length / all.length).toBeCloseTo(0.25, 1);
  expect(split(all.slice(0, 100)).small).toEqual(small.filter((text) => all.indexOf(text) < 100));
});

test("in a sample, length says nothing about the label and a lopsided domain is evened out", () => {
  const all = [
    ...texts(300, 0, 60, "news"),
    ...texts(600, 1, 60, "news"),
    ...texts(200, 0, 150, "tales"),
    ...texts(100, 1, 200, "tales"),
  ];
  const sampling = { count: 4000, minWords: 30, maxWords: 300 };
  const crops = sampleCrops(all, sampling, 1);
  const lengths = (label) =>
    crops
      .filter((crop) => crop.label === label)
      .map(({ text }) => text.split(" ").length)
      .sort();
  expect(lengths(0)).toHaveLength(2000);
  expect(lengths(0)).toEqual(lengths(1));
  for (const own of groupBy(crops, ({ domain }) => domain).values())
    expect(own.filter(({ label }) => label).length / own.length).toBeCloseTo(0.5, 1);
  expect(sampleCrops(all, sampling, 1)).toEqual(crops);
  expect(sampleCrops(all, sampling, 2)).not.toEqual(crops);
});

test("a machine text loses the human opening that it was given, unless it is a revision", () => {
  const opening = "The bridge was closed on Tuesday. Nobody in the town had been told that";
  const human = { id: "h", group: "g", label: 0 as const, text: `${opening} it would be. ${STORY}` };
  const machine = { id: "m", group: "g", label: 1 as const, text: `${opening} repairs were due. ${ESSAY}` };
  const prepared = prepareForTraining([
    human,
    machine,
    { ...machine, variant: "polished" },
    { ...human, text: "Too short." },
  ]);
  expect(prepared.map(({ text }) => text.slice(0, 16))).toEqual([
    "The bridge was c",
    "Public libraries",
    "The bridge was c",
  ]);
});

test("a partner from the same group is the same stretch of it, and emphasis draws a group more often", () => {
  const all = [...texts(50, 0, 200, "news"), ...texts(50, 1, 200, "news")];
  const crops = sampleCrops(all, { count: 400, minWords: 30, maxWords: 60, sameGroup: 1 }, 1, new Map([["news7", 49]]));
  const sides = [0, 1].map((label) =>
    crops.filter((crop) => crop.label === label).map(({ group, text }) => [group, text]),
  );
  expect(sides[0]).toEqual(sides[1]);
  expect(crops.filter(({ group }) => group === "news7").length / crops.length).toBeCloseTo(0.5, 0.7);
});

test("noise falls on both classes alike, at the share asked for", () => {
  const all = range(400).map((index) => ({
    id: "",
    group: `${index}`,
    label: index % 2,
    text: `${ESSAY} In 1999 its color faded.`,
  }));
  const crops = sampleCrops(all, { count: 1600, minWords: 500, maxWords: 500, noise: 0.3 }, 1);
  const [humans, machines] = [0, 1].map(
    (label) => crops.filter((crop) => crop.label === label && crop.text !== all[0].text).length,
  );
  expect(humans).toBe(machines);
  expect(humans / 800).toBeCloseTo(0.3, 1);
});

test("a spliced text has whole sentences of both, and its parts say whose each is", () => {
  const pair = ["Human", "Robot"].map((word, label) => ({
    label,
    text: range(4 + 3 * label)
      .map((index) => `${word} line ${index}.`)
      .join(" "),
  }));
  const random = new Random(1);
  const shapes = range(200).map(() => {
    const { text, parts } = splice(pair, random);
    const pieces = parts.map(({ start, end }) => text.slice(start, end));
    expect(pieces.join(" ")).toBe(text);
    for (const [index, { label }] of parts.entries())
      expect(pieces[index]).toMatch(new RegExp(`^(${["Human", "Robot"][label]} line \\d\\. ?)+$`));
    return parts.map(({ label }) => label).join("");
  });
  expect([...new Set(shapes)].sort()).toEqual(["01", "010", "10", "101"]);
  expect(splice([pair[0], { label: 1, text: "One sentence." }], random)).toBeUndefined();
});
