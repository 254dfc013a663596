import { join } from "node:path";
import { fixedSample, sum } from "@kampff/core";
import { countWords } from "@kampff/text";
import { load } from "kampff";
import { type Bench, kampffCommand, measure, type Row, type Table, timed, writeTexts } from "./measure.ts";
import { withServer } from "./server.ts";

const TEXTS = 2000;
const BOOK_WORDS = 100_000;
/** Many short texts show what each text costs, and the book what each word does. */
const SHORT_WORDS = 40;

/** Texts of `report` run together, and cut to this many words. */
export function bookOf({ corpus }: Bench, words: number): string {
  const all = fixedSample(corpus.report, words / 50).flatMap(({ text }) => text.split(" "));
  return all.slice(0, words).join(" ");
}

/** They repeat if there are more than `report` holds. */
export function shortTexts({ corpus }: Bench, count: number): string[] {
  const own = fixedSample(corpus.report, count).map(({ text }) => text.split(" ", SHORT_WORDS).join(" "));
  return Array.from({ length: count }, (_, index) => own[index % own.length]);
}

/** Each row is a whole job: opening the model, or starting the process or the server, is in it. */
export async function benchInterfaces(bench: Bench): Promise<Table[]> {
  const inputs = {
    "one short text": shortTexts(bench, 1),
    "short texts": shortTexts(bench, TEXTS),
    "a book": [bookOf(bench, BOOK_WORDS)],
  };
  const tables: Table[] = [];
  for (const [name, texts] of Object.entries(inputs)) {
    const file = writeTexts(
      join(bench.scratch, "interfaces.jsonl"),
      texts.map((text) => ({ text })),
    );
    const command = (...options: string[]): Row => {
      const { seconds, megabytes } = measure(bench.scratch, kampffCommand("detect", "--json", ...options, file));
      return { system: ["kampff detect", ...options].join(" "), seconds, note: `${Math.round(megabytes)} MB` };
    };
    const rows = [
      await timed("Library", async () => {
        const detector = await load();
        return detector
          .detect(texts)
          .finally(detector.close)
          .then(() => "");
      }),
      await timed("HTTP, one request", () => withServer((detect) => detect(texts)).then(() => "")),
      command(),
      command("--explain"),
      command("--model", "lite"),
    ];
    const title = `Each interface on ${texts.length > 1 ? `${texts.length} ` : ""}${name}, ${sum(texts.map(countWords))} words`;
    tables.push({ title, rows, isRace: false });
  }
  return tables;
}
