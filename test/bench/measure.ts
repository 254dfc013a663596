import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixedSample, type LabelledText } from "@kampff/core";
import { type CorpusSplit, prepareForTraining } from "@kampff/datasets";
import { auroc } from "@kampff/metrics";
import { peerCommand, ROOT, run } from "./python.ts";

export interface Bench {
  data: string;
  corpus: Record<CorpusSplit, LabelledText[]>;
  scratch: string;
  threads: number;
}

export interface Row {
  system: string;
  seconds: number;
  note: string;
  scores?: number[];
  /** The speed-up over this row that Kampff aims for. */
  target?: number;
}

export interface Table {
  title: string;
  /** Whether the first row is Kampff's and the others are its peers, as they are unless this says otherwise. */
  isRace?: boolean;
  rows: Row[];
}

export function kampffCommand(...rest: string[]): string[] {
  return [process.execPath, join(ROOT, "apps", "cli", "dist", "main.js"), ...rest];
}

export function writeTexts(file: string, texts: readonly { text: string }[]): string {
  writeFileSync(file, texts.map((text) => `${JSON.stringify(text)}\n`).join(""));
  return file;
}

/** What a peer's script is to do, as a JSON file. */
export function writeJob(scratch: string, job: object): string {
  const file = join(scratch, "job.json");
  writeFileSync(
    file,
    JSON.stringify(job, (_, value) => (value instanceof Int32Array ? [...value] : value)),
  );
  return file;
}

/** Runs a whole process. What it prints goes to the file `output`. */
export function measure(
  scratch: string,
  command: readonly string[],
): { seconds: number; megabytes: number; output: string } {
  const output = join(scratch, "output");
  return { ...JSON.parse(run(peerCommand("measure.py", output, ...command))), output };
}

/** Times whole processes that print a score for each text. They take turns, and each one's best time counts. */
export function timeScorers(
  { scratch }: Bench,
  texts: readonly LabelledText[],
  systems: { system: string; command: string[]; repeats: number; target?: number }[],
): Row[] {
  const rows: Row[] = [];
  for (let round = 0; systems.some(({ repeats }) => round < repeats); round++) {
    systems.forEach(({ system, command, repeats, target }, index) => {
      if (round >= repeats) return;
      const { seconds, megabytes, output } = measure(scratch, command);
      const scores = readFileSync(output, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).score ?? 0.5);
      const area = auroc(
        texts.map(({ label }) => label),
        scores,
      );
      const note = `${Math.round(megabytes)} MB${Number.isNaN(area) ? "" : `, AUROC ${area.toFixed(4)}`}`;
      if (round === 0 || seconds < rows[index].seconds) rows[index] = { system, seconds, note, scores, target };
    });
  }
  return rows;
}

/** Texts that a detector reads, already normalised, so that a peer sees the same words. */
export function supportedSample(texts: readonly LabelledText[], count: number): LabelledText[] {
  return prepareForTraining(fixedSample(texts, 2 * count)).slice(0, count);
}

/** For work that is done in this process. */
export async function timed(system: string, work: () => Promise<string>): Promise<Row> {
  const startedAt = performance.now();
  const note = await work();
  return { system, seconds: (performance.now() - startedAt) / 1000, note };
}
