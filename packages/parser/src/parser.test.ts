import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Document, silentReporter } from "@kampff/core";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { DATA, hasData, STORY } from "../../../test/support/data.ts";
import { scratch } from "../../../test/support/scratch.ts";
import { isTree } from "../../../test/support/trees.ts";
import { attachmentScores, evaluateParser, load, readConllu, toConllu, tokenise, train } from "../dist/index.js";

const parser = await load();
afterAll(() => parser.close());
const parse = (text: string) => parser.parse(new Document(text));

test("words are split as the treebank splits them", () => {
  const text = "Dr. Lee can't e-mail the well-known U.S. firm's $3,000.50 (see www.example.org/a), I cannot...";
  expect(
    tokenise(text)
      .map(({ start, end }) => text.slice(start, end))
      .join(" "),
  ).toBe("Dr. Lee ca n't e-mail the well - known U.S. firm 's $ 3,000.50 ( see www.example.org/a ) , I can not ...");
});

test("a plain sentence comes out right, as CoNLL-U", async () => {
  expect(
    toConllu(await parse("The old dog chased a cat."))
      .replaceAll("\t", " ")
      .split("\n"),
  ).toEqual([
    "# sent_id = 1",
    "# text = The old dog chased a cat.",
    "1 The _ DET _ _ 3 det _ _",
    "2 old _ ADJ _ _ 3 amod _ _",
    "3 dog _ NOUN _ _ 4 nsubj _ _",
    "4 chased _ VERB _ _ 0 root _ _",
    "5 a _ DET _ _ 6 det _ _",
    "6 cat _ NOUN _ _ 4 obj _ SpaceAfter=No",
    "7 . _ PUNCT _ _ 4 punct _ _",
    "",
    "",
  ]);
});

test("any text gives trees that hold all of its characters", async () => {
  const examples = [[""], ["word ".repeat(1000)], ["!?".repeat(300)], ["x".repeat(50_000)]];
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme", size: "medium" }), async (text) => {
      const sentences = await parser.parseSpans(text, [{ start: 0, end: text.length }]);
      expect(sentences.every(({ words }) => isTree(words.map(({ head }) => head)))).toBe(true);
      expect(sentences.flatMap(({ words }) => words.map(({ form }) => form)).join("")).toBe(text.replace(/\s/g, ""));
    }),
    { seed: 1, numRuns: 50, examples },
  );
});

test("any trees come back from CoNLL-U", async () => {
  const form = fc.stringMatching(/^[a-z0-9#_.é-]{1,6}$/);
  const tree = fc.array(fc.tuple(form, fc.nat()), { minLength: 1 }).map((rows) => ({
    text: rows.map(([own]) => own).join(" "),
    words: rows.map(([own, head], index) => ({ form: own, tag: "X", head: head % (index + 1), relation: "dep" })),
  }));
  const file = join(scratch(), "trees.conllu");
  await fc.assert(
    fc.asyncProperty(fc.array(tree, { minLength: 1 }), async (trees) => {
      writeFileSync(file, toConllu(trees));
      expect(await readConllu(file)).toMatchObject(trees);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("scores count spans, so a wrong split costs both sides", () => {
  const word = (form, head, relation) => ({ form, tag: "X", head, relation });
  const gold = [[word("do", 3, "aux"), word("n't", 3, "advmod"), word("go", 0, "root"), word("far", 3, "obl:tmod")]];
  const { tokens, uas, las } = attachmentScores(gold, [
    [word("don't", 2, "aux"), word("go", 0, "dep"), word("far", 2, "obl")],
  ]);
  expect([tokens, uas, las]).toEqual([400 / 7, 400 / 7, 200 / 7].map((value) => expect.closeTo(value)));
});

test("a parser trained on written CoNLL-U learns those trees", async () => {
  const folder = scratch({ "trees.conllu": toConllu(await parse(STORY)), "bad.conllu": "# text = a\n1\ta\t_\n" });
  const config = {
    buckets: 2048,
    layers: 1,
    width: 48,
    dropout: 0,
    wordDropout: 0,
    training: { epochs: 120, rate: 0.01 },
  };
  const [file, out] = [join(folder, "trees.conllu"), join(folder, "model")];
  await train({ train: file, out, config, reporter: silentReporter });
  expect((await evaluateParser(await load(out), await readConllu(file), "gold")).las).toBeGreaterThan(95);
  await expect(readConllu(join(folder, "bad.conllu"))).rejects.toThrow("bad.conllu:2: expected ten");
});

test.skipIf(!hasData)("on the EWT test set with gold tokens, UAS is at least 85 and LAS at least 81", async () => {
  const { uas, las } = await evaluateParser(
    parser,
    await readConllu(join(DATA, "ud/en_ewt-ud-test.conllu.gz")),
    "gold",
  );
  expect(uas).toBeGreaterThanOrEqual(85);
  expect(las).toBeGreaterThanOrEqual(81);
});
