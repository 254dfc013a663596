import { join } from "node:path";
import { sum } from "@kampff/core";
import { zeroShotKinds } from "@kampff/zero-shot";
import { type Bench, kampffCommand, supportedSample, type Table, timeScorers, writeTexts } from "./measure.ts";
import { peerCommand } from "./python.ts";

const TEXTS = 100;

/** Spearman's, for numbers without ties. */
function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map((values) => values.map((value) => values.filter((other) => other < value).length));
  return 1 - (6 * sum(a.map((rank, index) => (rank - b[index]) ** 2))) / (a.length * (a.length ** 2 - 1));
}

export async function benchZeroShot(bench: Bench): Promise<Table[]> {
  const { checkpoint, maxTokens } = zeroShotKinds[0].presets.default;
  const texts = supportedSample(bench.corpus.report, TEXTS);
  const file = writeTexts(join(bench.scratch, "zero-shot.jsonl"), texts);
  const rows = timeScorers(bench, texts, [
    {
      system: "kampff detect, int8",
      command: kampffCommand("detect", "--json", "--model", "fast-detect-gpt", file),
      repeats: 2,
    },
    {
      system: "PyTorch, fp32",
      command: peerCommand("fast_detect_gpt.py", checkpoint, maxTokens, file, bench.threads),
      repeats: 1,
      target: 1.5,
    },
  ]);
  rows[1].note += `, rank correlation ${rankCorrelation(rows[0].scores ?? [], rows[1].scores ?? []).toFixed(4)}`;
  return [{ title: `Fast-DetectGPT, whole process: the first ${maxTokens} tokens of ${TEXTS} report texts`, rows }];
}
