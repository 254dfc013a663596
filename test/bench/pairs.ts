import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixedSample, groupBy, type LabelledText, Random } from "@kampff/core";
import { type Bench, kampffCommand, measure, type Table } from "./measure.ts";

const PAIRS = 1000;

/** Each of some `plain` machine texts meets a human one: of its own group if there is one, or else of its domain, or else any. */
export function withPartners(
  texts: readonly LabelledText[],
  count: number,
): [human: LabelledText, machine: LabelledText][] {
  const random = new Random("pairs");
  const humans = texts.filter(({ label }) => label === 0);
  const [byGroup, byDomain] = [groupBy(humans, ({ group }) => group), groupBy(humans, ({ domain }) => domain)];
  const machines = texts.filter(({ label, variant }) => label === 1 && variant === "plain");
  return fixedSample(machines, count).map((machine) => {
    const partners = byGroup.get(machine.group) ?? byDomain.get(machine.domain) ?? humans;
    return [partners[random.below(partners.length)], machine];
  });
}

export async function benchPairs({ corpus, scratch }: Bench): Promise<Table[]> {
  const lines = withPartners(corpus.report, PAIRS).map(([{ text: human }, { text }], index) => {
    const [text1, text2] = index % 2 === 1 ? [text, human] : [human, text];
    return `${JSON.stringify({ id: index, text1, text2 })}\n`;
  });
  const [file, folder] = [join(scratch, "pairs.jsonl"), join(scratch, "pairs")];
  writeFileSync(file, lines.join(""));
  const { seconds } = measure(scratch, kampffCommand("pan", file, folder));
  const answers = readFileSync(join(folder, "answers.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const right = answers.filter(({ id, is_human: answer }) => (id % 2 === 1 ? answer > 0.5 : answer < 0.5)).length;
  return [
    {
      title: `${PAIRS} pairs of unseen plain texts`,
      rows: [{ system: "kampff pan", seconds, note: `${right} right` }],
    },
  ];
}
