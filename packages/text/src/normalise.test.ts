import { Document } from "@kampff/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ESSAY, STORY } from "../../../test/support/data.ts";
import { normalise, normalisedText, normaliseWithOrigins, originalSpan, sentences, tracedText } from "./index.ts";
import { RULES } from "./rules.ts";

test.each([
  ["line wraps", "one\r\ntwo\n\n  three\tfour ", "one two three four"],
  ["quotes", "“It’s ``fine'',” ‘he’ said", '"It\'s "fine"," \'he\' said'],
  ["dashes", "a—b -- c – d, 1–2, well-known", "a — b — c — d, 1-2, well-known"],
  [
    "Markdown",
    "## Title\n\n> - **bold** and _soft_ `code` [link](http://a.b/c)\n\n---\n* item",
    "Title bold and soft code link item",
  ],
  ["HTML", "<p>Tom &amp; <b>Jerry</b></p><br/>&amp;quot;hi&quot;", 'Tom & Jerry "hi"'],
  [
    "tokeniser spacing",
    "I do n't know , it 's ( really ) $ 5 , \" he said \" .",
    "I don't know, it's (really) $5, \"he said\".",
  ],
  ["glued sentences", "It ended.Then it began", "It ended. Then it began"],
  ["escaped line breaks", "one\\n\\ntwo", "one two"],
  ["invisible characters", "\ufeffz\u200be\u00adr\u2060o\u0000", "zero"],
  ["look-alike letters", "Тhе сарtаіn ΑΝD ﬁve ｗｉｄｅ 𝐛𝐨𝐥𝐝", "The captain AND five wide bold"],
  ["colour codes", "\u001b[1;31mred\u001b[0m [3m]", "red [3m]"],
  ["separate accents", "cafe\u0301", "café"],
])("it removes %s", (_, text, expected) => {
  expect(normalise(text)).toBe(expected);
});

test.each([
  'She said "yes" and "no".',
  "snake_case, C# and 3 < 4 > 2",
  "See example.org, e.g. at 3.5 or .5 (1990).",
  "The dogs' day; α-helix",
])("it leaves %s alone", (text) => expect(normalise(text)).toBe(text));

test("the width that a text was wrapped to makes no difference", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(ESSAY, STORY),
      fc.integer({ min: 20, max: 120 }),
      fc.constantFrom("\n", "\r\n", " \n  "),
      (text, width, end) => {
        expect(normalise(text.replace(new RegExp(`(.{${width},}?) `, "g"), `$1${end}`))).toBe(normalise(text));
      },
    ),
    { seed: 1 },
  );
});

/** Ways in which a word is stored. */
const STORED_AS = [
  (word) => `**${word}**`,
  (word) => `<em>${word}</em>`,
  (word) => `[${word}](a.html)`,
  (word) => `“${word}”`,
  (word) => `${word} ,`,
  (word) => `${word}  &amp;`,
  (word) => `${word} --`,
  (word) => `${word}\r\n`,
  (word) => `${word}\\n`,
  (word) => `\n\n## ${word}`,
  (word) => `\n- ${word}`,
  (word) => `( ${word} )`,
  (word) => [...word].join("\u200b"),
  (word) => word.replaceAll("e", "е").replaceAll("fi", "ﬁ"),
  (word) => word,
];

test("prose that is already normalised stays as it is, however many ways it was stored in", () => {
  const ways = fc.array(fc.constantFrom(...STORED_AS), { maxLength: 4 });
  const stored = fc.tuple(fc.constantFrom(...normalise(ESSAY + STORY).split(" ")), ways);
  fc.assert(
    fc.property(fc.array(stored, { maxLength: 30, size: "max" }), (words) => {
      const once = normalise(words.map(([word, own]) => own.reduce((text, store) => store(text), word)).join(" "));
      expect(normalise(once)).toBe(once);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const FRAGMENTS = [
  ..."abI.,'\"*_-—#>()[]\n\t ",
  "  ",
  "word",
  "The",
  "n't",
  "“",
  "’",
  "&amp;",
  "<b>",
  "\u200b",
  "ﬁ",
  "е",
  "😀",
  "\\n",
  "](x)",
];

const MARKS = [..."`~|+=:$%;!?\\&<•–−‐\r\f\u00a0\u0301\x85", "''", "<p>", "s", "1", "&lt;", "\u001b[1m"];
const jumble = fc
  .array(fc.constantFrom(...FRAGMENTS, ...MARKS), { maxLength: 30, size: "max" })
  .map((parts) => parts.join(""));

test("so does any jumble of marks", () => {
  fc.assert(
    fc.property(jumble.map(normalise), (once) => normalise(once) === once),
    { seed: 1, numRuns: 5000 },
  );
});

test("version 1 is one pass of every rule, and skipping those that a text does not need changes nothing", () => {
  fc.assert(
    fc.property(jumble, (text) => {
      const expected = RULES.reduce((now, { pattern, replace }) => now.replace(pattern, replace), text);
      return (
        new Document(text, 1).get(normalisedText) === expected &&
        new Document(text, 1).get(tracedText).text === expected
      );
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("offsets rise, stay inside the original, and lead back to the same letters", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 30, size: "max" }), (parts) => {
      const original = parts.join("");
      const { text, origins } = normaliseWithOrigins(original);
      expect(text).toBe(normalise(original));
      expect([...origins.starts]).toEqual([...origins.starts].sort((a, b) => a - b));
      for (const { 0: letter, index } of text.matchAll(/[a-zA-Z]/g)) {
        const { start, end } = originalSpan(origins, { start: index, end: index + 1 });
        expect(normalise(original.slice(start, end))).toContain(letter);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("sentences point into the text as given", () => {
  const text =
    "# A  title\n\nDr. Grey met J. K. Smith in the U.S. Army. “Why?” she\nasked. 😀 It cost 3.5 more! 1. Mix it";
  const found = new Document(text).get(sentences);
  expect(found.map(({ original }) => text.slice(original.start, original.end))).toEqual([
    "A  title",
    "Dr. Grey met J. K. Smith in the U.S. Army.",
    "“Why?” she\nasked. 😀 It cost 3.5 more!",
    "1. Mix it",
  ]);
  expect(found[0].text).toBe("A title");
});
