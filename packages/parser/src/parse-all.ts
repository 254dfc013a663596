import {
  cachedAsync,
  cachePath,
  Document,
  fingerprint,
  jsonArray,
  overlapping,
  parseJsonArray,
  type Reporter,
  runsUnderWay,
} from "@kampff/core";
import { NORMALISER_VERSION, normalisedText } from "@kampff/text";
import type { Parser } from "./parser.ts";

const TEXTS_A_FILE = 200;

type PackedWord = [start: number, end: number, tag: string, head: number, relation: string];

/** Yields a Document for each training text, already parsed. The trees are cached on disk for later runs. */
export async function* parseAll(
  parser: Parser,
  texts: readonly string[],
  reporter: Reporter,
): AsyncGenerator<Document> {
  const task = reporter.task(`Parsing ${texts.length} texts`, texts.length);
  for (let first = 0; first < texts.length; first += TEXTS_A_FILE) {
    const chunk = texts.slice(first, first + TEXTS_A_FILE);
    const documents = chunk.map((text) => new Document(text));
    const { trees } = await cachedAsync(
      cachePath("trees-1", fingerprint([parser.identity, NORMALISER_VERSION, ...chunk])),
      async () => {
        const packed: PackedWord[][][] = [];
        for await (const sentences of overlapping(documents, runsUnderWay(parser.runtime), (one) =>
          parser.parse(one),
        )) {
          packed.push(
            sentences.map(({ words }) =>
              words.map(({ start, end, tag, head, relation }) => [start, end, tag, head, relation]),
            ),
          );
        }
        return { trees: jsonArray(packed) };
      },
    );
    for (const [index, packed] of parseJsonArray<PackedWord[][][]>(trees).entries()) {
      const text = documents[index].get(normalisedText);
      const sentences = packed.map((words) => ({
        text: text.slice(words[0][0], words[words.length - 1][1]),
        words: words.map(([start, end, tag, head, relation]) => ({
          form: text.slice(start, end),
          tag,
          head,
          relation,
          start,
          end,
        })),
      }));
      documents[index].get({ name: parser.memoName, compute: async () => sentences });
      yield documents[index];
    }
    task.update(first + chunk.length);
  }
  task.finish();
}
