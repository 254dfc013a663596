import { join } from "node:path";
import {
  collect,
  Document,
  fixedSample,
  KampffError,
  type LabelledText,
  type Reporter,
  stderrReporter,
  sum,
} from "@kampff/core";
import {
  assertNoSharedGroup,
  isCorpus,
  type LabelledOptions,
  readCorpus,
  readLabelled,
  splitByGroup,
} from "@kampff/datasets";
import type { Estimate } from "@kampff/metrics";
import type { CommonConfig, Registry } from "@kampff/pipeline";
import { unsupportedReason } from "@kampff/text";
import { RESULT_FORMAT } from "../evaluate.ts";
import { compareFigures, estimateFigures, excludesZero, type Scored } from "../figures.ts";
import { currentCommit, dataHash } from "../run-record.ts";
import { type CellOutcome, type CellRunner, runCell } from "./cell.ts";
import { type AblationConfig, parseAblation, planCells } from "./plan.ts";

export interface AblateOptions extends LabelledOptions {
  /** As in an ablation's YAML file. */
  config: unknown;
  /** A corpus folder (evaluated on `select`), labelled data (a fifth of its groups is kept to evaluate on), or both parts. */
  data: string | { train: readonly LabelledText[]; evaluate: readonly LabelledText[] };
  /** Gets the report, and under models/ every model that was trained. */
  out: string;
  registry: Registry;
  /** Without one, cells run here, one after another. */
  runner?: CellRunner;
  threads?: number;
  reporter?: Reporter;
}

export interface CellRun {
  seed: number;
  config: unknown;
  /** Its folder under models/. */
  model: string;
  auroc: Estimate;
  tprAt1: Estimate;
}

export interface CellResult {
  name: string;
  runs: CellRun[];
  /** Means over the runs. */
  auroc: number;
  tprAt1: number;
  /** AUROC less the centre's, paired, with the first seed of each. Null for the centre. */
  difference: Estimate | null;
  /** The difference is no more than the centre's seeds span, or its interval holds zero. */
  withinNoise: boolean | null;
}

export interface AblationResult {
  formatVersion: typeof RESULT_FORMAT;
  config: AblationConfig;
  commit: string | null;
  train: { texts: number; dataHash: string };
  evaluate: { texts: number; dataHash: string };
  /** Highest less lowest AUROC among the centre's seeds. Null with one seed. */
  seedNoise: number | null;
  cells: CellResult[];
}

async function readParts(options: AblateOptions): Promise<Exclude<AblateOptions["data"], string>> {
  const { data } = options;
  if (typeof data !== "string") {
    assertNoSharedGroup(data.train, data.evaluate, "evaluation");
    return data;
  }
  if (!isCorpus(data))
    return splitByGroup(await collect(readLabelled([data], options)), { train: 4, evaluate: 1 }, "ablation");
  const { train, select } = await readCorpus(data);
  return { train, evaluate: select };
}

/** Trains and scores every cell. Models and logits are kept by the hash of their settings and data, so a rerun does only what is new. */
export async function ablate(options: AblateOptions): Promise<AblationResult> {
  const { out, registry, runner, threads, reporter = stderrReporter } = options;
  const config = parseAblation(options.config);
  const planned = planCells(config, registry);
  const parts = await readParts(options);
  const [train, texts] = [
    fixedSample(parts.train, config.sample.train),
    fixedSample(parts.evaluate, config.sample.evaluate),
  ];
  if (new Set(texts.map(({ label }) => label)).size < 2)
    throw new KampffError("the evaluation texts must include both human and machine texts");
  const supported = texts.filter(({ text }) => !unsupportedReason(new Document(text)));

  const [data, store] = [{ train, texts: supported.map(({ text }) => text) }, join(out, "models")];
  const underWay = new Map<CommonConfig, Promise<CellOutcome> | undefined>();
  for (const { kind, configs } of planned) {
    for (const own of configs) {
      underWay.set(own, runner?.({ kind: kind.name, config: own }, data, store));
      underWay.get(own)?.catch(() => {}); // it is thrown when it is awaited
    }
  }

  const cells: CellResult[] = [];
  let centre: Scored[] | undefined;
  let seedNoise: number | null = null;
  for (const [index, { name, kind, configs }] of planned.entries()) {
    const runs: CellRun[] = [];
    let first: Scored[] | undefined;
    for (const own of configs) {
      reporter.note(`Cell ${index + 1} of ${planned.length}: ${name}, seed ${own.seed}`);
      const { model, logits } = await (underWay.get(own) ??
        runCell(registry, { kind: kind.name, config: own }, data, { store, threads, reporter }));
      const logitOf = new Map(supported.map((text, place) => [text, logits[place]]));
      // A logit of 0 is the score 0.5. Cells are not calibrated, so they have no verdicts.
      const scored = texts.map((text): Scored => ({ ...text, score: logitOf.get(text) ?? 0, verdict: "uncertain" }));
      first ??= scored;
      const { auroc, tprAt1 } = estimateFigures(scored);
      runs.push({ seed: own.seed, config: { kind: kind.name, ...own }, model, auroc, tprAt1 });
    }
    const values = (figure: "auroc" | "tprAt1"): number[] => runs.map((run) => run[figure].value ?? Number.NaN);
    const difference = centre && first ? compareFigures(first, centre).auroc : null;
    if (!centre && runs.length > 1) seedNoise = Math.max(...values("auroc")) - Math.min(...values("auroc"));
    centre ??= first;
    const withinNoise =
      difference && (Math.abs(difference.value ?? 0) <= (seedNoise ?? 0) || !excludesZero(difference));
    cells.push({
      name,
      runs,
      auroc: sum(values("auroc")) / runs.length,
      tprAt1: sum(values("tprAt1")) / runs.length,
      difference,
      withinNoise,
    });
  }

  const describe = (some: readonly LabelledText[]): AblationResult["train"] => ({
    texts: some.length,
    dataHash: dataHash(some),
  });
  const result: AblationResult = {
    formatVersion: RESULT_FORMAT,
    config,
    commit: currentCommit(),
    train: describe(train),
    evaluate: describe(texts),
    seedNoise,
    cells,
  };
  // On demand, since the plotting library takes a while to load.
  (await import("./ablation-report.ts")).writeAblationReport(out, result);
  return result;
}
