import { readdirSync } from "node:fs";
import { join } from "node:path";
import { collect, range } from "@kampff/core";
import { expect, test } from "vitest";
import { scratch } from "../../test/support/scratch.ts";
import { readLabelled, writeSplits } from "./index.ts";

const TEXTS = range(300).flatMap((story) =>
  ["human", "old", "new"].map((generator) => ({
    id: `${story}-${generator}`,
    text: `Story ${story} by ${generator}`,
    label: Number(generator !== "human"),
    group: `g${story}`,
    generator,
    domain: story % 3 === 0 ? "news" : "tales",
    source: generator === "new" ? "later" : "first",
  })),
);

async function split(options, texts = TEXTS, folder = join(scratch(), "out")) {
  async function* read() {
    yield* texts;
  }
  const { parts } = await writeSplits(read, folder, {
    mode: "group",
    ratio: [2, 1],
    holdOut: [],
    seed: 1,
    dropLeaks: false,
    ...options,
  });
  const written = await Promise.all(parts.map(({ file }) => collect(readLabelled([file]))));
  const groups = written.flatMap((part) => valuesOf(part, "group"));
  expect(new Set(groups).size).toBe(groups.length);
  return written;
}
const valuesOf = (texts, key: string) => [...new Set(texts.map((text) => text[key]))].sort();

test("a split by group keeps every text, at about the ratio", async () => {
  const parts = await split({ ratio: [6, 3, 1] });
  expect(parts.map(({ length }) => length / 900)).toEqual([0.6, 0.3, 0.1].map((share) => expect.closeTo(share, 0.8)));
  expect(parts.flat()).toHaveLength(900);
});

test("an open set tests only on generators that training lacks, and a closed set refuses any", async () => {
  const parts = await split({ mode: "open-set", holdOut: ["new"] });
  expect(parts.map((part) => valuesOf(part, "generator"))).toEqual([
    ["human", "old"],
    ["human", "new"],
  ]);
  await expect(split({ mode: "closed-set" }, parts.flat())).rejects.toThrow("training would lack the generators new");
});

test("a domain that is left out is the whole test part", async () => {
  expect(
    (await split({ mode: "leave-domain-out", holdOut: ["news"] })).map((part) => valuesOf(part, "domain")),
  ).toEqual([["tales"], ["news"]]);
  await expect(split({ mode: "leave-domain-out", holdOut: ["new"] })).rejects.toThrow('did you mean "news"');
});

test("a split that would leak is an error and writes nothing, unless the leaks are dropped from training", async () => {
  const folder = scratch();
  await expect(split({ mode: "leave-source-out", holdOut: ["later"] }, TEXTS, folder)).rejects.toThrow(
    "300 groups would be in more than one part",
  );
  expect(readdirSync(folder)).toEqual([]);

  const copies = [...TEXTS, { ...TEXTS[0], group: "copy", domain: "tales", text: "STORY 0,  by human!" }];
  const options = { mode: "leave-domain-out", holdOut: ["news"] };
  await expect(split(options, copies)).rejects.toThrow("1 texts have copies");
  expect((await split({ ...options, dropLeaks: true }, copies)).map(({ length }) => length)).toEqual([600, 300]);
});
