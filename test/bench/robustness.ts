import { fixedSample, type Label, Random, type Result } from "@kampff/core";
import { ATTACKS, type AttackName, attack, isRevision, prepareForTraining, splice } from "@kampff/datasets";
import { auroc } from "@kampff/metrics";
import { load } from "kampff";
import { type Bench, type Row, type Table, timed } from "./measure.ts";
import { withPartners } from "./pairs.ts";

const ATTACKED_TEXTS = 600;
const SPLICED_TEXTS = 500;

/** Ways of storing a text, beside the attacks of `kampff data attack`. */
const LAYOUTS: Record<string, (text: string) => string> = {
  "line wrapping": (text) => text.replace(/([^\n]{40,72}) /g, "$1\n"),
  "quote style": (text) =>
    text.replace(/['"‘’“”]/g, (mark) => ({ "'": "’", '"': "”", "‘": "'", "’": "'" })[mark] ?? '"'),
};

export async function benchAttacks({ corpus }: Bench): Promise<Table[]> {
  const texts = fixedSample(corpus.report, ATTACKED_TEXTS);
  const versions = [
    ["none", texts.map(({ text }) => text)] as const,
    ...(Object.keys(ATTACKS) as AttackName[]).map(
      (name) => [name, texts.map((one) => attack(one, name, 1).text)] as const,
    ),
    ...Object.entries(LAYOUTS).map(([name, change]) => [name, texts.map(({ text }) => change(text))] as const),
  ];
  const percent = (count: number, total: number): string => `${((100 * count) / total).toFixed(1)}%`;
  const detector = await load();
  const rows: Row[] = [];
  let clean: Result[] | undefined;
  for (const [name, own] of versions) {
    const row = await timed(name, async () => {
      const results = await detector.detect(own);
      clean ??= results;
      const [accused, caught] = [0, 1].map((label) => {
        const verdicts = results.filter((_, index) => texts[index].label === label).map(({ verdict }) => verdict);
        return percent(verdicts.filter((verdict) => verdict === "machine").length, verdicts.length);
      });
      const changed = results.filter(({ verdict }, index) => verdict !== clean?.[index].verdict).length;
      return `${caught} caught, ${accused} accused, ${percent(changed, texts.length)} of verdicts changed`;
    });
    rows.push(row);
  }
  await detector.close();
  return [{ title: `Attacks on ${ATTACKED_TEXTS} report texts`, rows, isRace: false }];
}

export async function benchSentences({ corpus }: Bench): Promise<Table[]> {
  const random = new Random("splices");
  const plain = prepareForTraining(corpus.report.filter((text) => !isRevision(text)));
  const mixed = withPartners(plain, 2 * SPLICED_TEXTS)
    .flatMap((pair) => splice(pair, random) ?? [])
    .slice(0, SPLICED_TEXTS);
  const detector = await load();
  const row = await timed("kampff detect --explain", async () => {
    const [labels, scores]: [Label[], number[]] = [[], []];
    for (const [index, result] of (
      await detector.detect(
        mixed.map(({ text }) => text),
        { explain: true },
      )
    ).entries()) {
      for (const { start, end, score } of result.verdict === "unsupported" ? [] : (result.sentences ?? [])) {
        labels.push(mixed[index].parts.findLast((part) => part.start <= (start + end) / 2)?.label ?? 0);
        scores.push(score);
      }
    }
    return `AUROC ${auroc(labels, scores).toFixed(4)} over ${labels.length} sentences`;
  });
  await detector.close();
  return [{ title: `Sentences of ${mixed.length} texts spliced from plain report texts`, rows: [row] }];
}
