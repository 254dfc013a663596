import { range } from "@kampff/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { censusOf } from "./census.ts";
import { tokenAt, tokensIn } from "./tokens.ts";
import { WordIndex } from "./word-index.ts";

const PIECES = [..."aZ9_'s.-( \n\u00a0éİж中٣\u0301😀𝒶", "\ud835", "\udcb6", "n't", "word"];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 20, size: "max" }).map((pieces) => pieces.join(""));
const RULES = { "words-and-punctuation": /[\p{L}\p{N}]+(?:'[a-z]+)?|\S/gu, words: /[\p{L}\p{N}_]{2,}/gu };

function spelt(text, rule) {
  const found = tokensIn(text, rule);
  return range(found.count).map((index) => tokenAt(found, index));
}

test.each(Object.entries(RULES))("%s tokens are the matches of %s", (rule, pattern) => {
  const check = (text) => void expect(spelt(text, rule)).toEqual(text.toLowerCase().match(pattern) ?? []);
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 3000 });
  check("Longer than the usual room, isn't it? ".repeat(2000));
});

test("the census agrees with regular expressions", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const units = (pattern) => (text.match(pattern) ?? []).join("").length;
      expect(censusOf(text)).toMatchObject({
        words: text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0,
        visible: units(/\S/g),
        letters: units(/[\p{L}\p{M}]/gu),
        otherScript: units(/[^\P{L}\p{Script=Latin}]/gu),
      });
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("an index tells 200,000 like words apart, and finds them among tokens", () => {
  const words = range(200_000).map((number) => number.toString(36));
  const index = new WordIndex([...words, ...words.slice(0, 10)]);
  expect(index.words).toHaveLength(words.length);
  const found = tokensIn("Z unknown 10", "words-and-punctuation");
  expect(range(3).map((place) => index.find(found, place))).toEqual([35, -1, 36]);
});
