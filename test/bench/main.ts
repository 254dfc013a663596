// npm run bench [-- names]: Kampff beside its peers, in one run, on the same texts and cores.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { readCorpus } from "@kampff/datasets";
import { benchBaseline } from "./baseline.ts";
import { benchData } from "./data.ts";
import { benchDetect } from "./detect.ts";
import { benchFirstRun } from "./first-run.ts";
import { benchGnn } from "./gnn.ts";
import { benchGrowth, benchMany } from "./growth.ts";
import { benchInterfaces } from "./interfaces.ts";
import { benchLora } from "./lora.ts";
import type { Bench, Table } from "./measure.ts";
import { benchPairs } from "./pairs.ts";
import { benchParser } from "./parser.ts";
import { benchPeak } from "./peak.ts";
import { printTable, printTargets } from "./print.ts";
import { installPython, ROOT } from "./python.ts";
import { benchAttacks, benchSentences } from "./robustness.ts";
import { benchHttp, benchLoad, benchQueue } from "./services.ts";
import { benchZeroShot } from "./zero-shot.ts";

const BENCHMARKS: Record<string, (bench: Bench) => Promise<Table[]>> = {
  detect: benchDetect,
  lora: benchLora,
  baseline: benchBaseline,
  gnn: benchGnn,
  "first-run": benchFirstRun,
  peak: benchPeak,
  interfaces: benchInterfaces,
  growth: benchGrowth,
  many: benchMany,
  parser: benchParser,
  "zero-shot": benchZeroShot,
  http: benchHttp,
  load: benchLoad,
  queue: benchQueue,
  attacks: benchAttacks,
  sentences: benchSentences,
  pairs: benchPairs,
  data: benchData,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (names.some((name) => !(name in BENCHMARKS))) throw new Error(`choose from ${Object.keys(BENCHMARKS).join(", ")}`);
installPython();
const data = process.env.KAMPFF_DATA ?? join(ROOT, "..", "shared", "data");
const bench = {
  data,
  corpus: await readCorpus(data),
  threads: availableParallelism(),
  scratch: mkdtempSync(join(tmpdir(), "kampff-bench-")),
};
console.log(`${cpus()[0].model}, ${bench.threads} cores, Node ${process.version}`);
const tables: Table[] = [];
try {
  for (const name of names) {
    const own = await BENCHMARKS[name](bench);
    own.forEach(printTable);
    tables.push(...own);
  }
  printTargets(tables);
} finally {
  rmSync(bench.scratch, { recursive: true });
}
