import { collect, fixedSample, KampffError, type LabelledText, stderrReporter } from "@kampff/core";
import {
  CORPUS_SPLITS,
  type CorpusSplit,
  isCorpus,
  type LabelledOptions,
  readCorpus,
  readLabelled,
} from "@kampff/datasets";
import type { System } from "@kampff/experiments";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readNamedModel } from "kampff";
import {
  fprOption,
  type ModelOptions,
  queueOption,
  wholeNumber,
  withDetector,
  withLabelOptions,
  withModelOptions,
} from "./options.ts";
import { EXIT, print, printTables, warn } from "./output.ts";

interface EvaluateOptions extends ModelOptions, LabelledOptions {
  json?: boolean;
  slices?: boolean;
  split?: CorpusSplit;
  sample?: number;
  fpr?: number;
  predictions?: string;
  compare?: string;
  report?: string;
  baseline?: string;
  tolerance?: number;
}

const PREDICTIONS_FILE = /\.(jsonl?|ndjson|csv|tsv|parquet)(\.gz)?$/i;
const GATE_REPORT = "kampff-report";

async function readData(paths: string[], options: EvaluateOptions): Promise<LabelledText[]> {
  const { split } = options;
  if (!split && !paths.some(isCorpus)) return collect(readLabelled(paths, options));
  if (!split || paths.length > 1 || !isCorpus(paths[0])) {
    throw new KampffError(`--split (${CORPUS_SPLITS.join(", ")}) and one corpus folder go together`);
  }
  return (await readCorpus(paths[0]))[split];
}

async function evaluateAction(paths: string[], options: EvaluateOptions): Promise<void> {
  const experiments = await import("@kampff/experiments");
  const texts = fixedSample(await readData(paths, options), options.sample);
  const baseline = options.baseline && (await experiments.readBaseline(options.baseline, experiments.dataHash(texts)));

  async function systemOf(name: string, isFile: boolean): Promise<System> {
    if (isFile)
      return { run: experiments.recordRun(name, texts), predictions: await experiments.readPredictions(name, texts) };
    const predictions = await withDetector({ ...options, model: name }, (detector) => {
      const task = stderrReporter.task(`Scoring ${texts.length} texts with ${name}`, texts.length);
      return experiments.predict(detector, texts, task.update, { falsePositiveRate: options.fpr }).finally(task.finish);
    });
    return { run: experiments.recordRun(name, texts, await readNamedModel(name, options)), predictions };
  }
  const system = await systemOf(options.predictions ?? options.model, options.predictions !== undefined);
  const other =
    options.compare === undefined ? undefined : await systemOf(options.compare, PREDICTIONS_FILE.test(options.compare));
  const evaluation = experiments.evaluate(system, other);

  if (options.json) await print(JSON.stringify(evaluation, null, 2));
  else {
    await print(experiments.describeCounts(evaluation));
    await printTables([
      experiments.figuresTable(evaluation),
      ...(options.slices ? [experiments.slicesTable(evaluation)] : []),
    ]);
  }

  const checks = baseline ? experiments.checkAgainst(baseline, evaluation, options.tolerance) : undefined;
  for (const check of checks?.filter(({ passed }) => !passed) ?? []) {
    warn(`worse than the baseline in ${experiments.describeCheck(check)}`);
    process.exitCode = EXIT.regressed;
  }
  const folder = options.report ?? (checks && GATE_REPORT);
  if (folder === undefined) return;
  const { writeEvaluationReport } = await import("@kampff/experiments/reports");
  writeEvaluationReport(folder, evaluation, system.predictions, { compared: other?.predictions, checks });
  stderrReporter.note(`Wrote the report to ${folder}`);
}

function share(value: string): number {
  if (!/^(0|0?\.\d+)$/.test(value))
    throw new InvalidArgumentError("It must be a number from 0 to below 1, such as 0.01.");
  return Number(value);
}

export function evaluateCommand(program: Command): void {
  withLabelOptions(withModelOptions(program.command("evaluate")))
    .description("measure a model, or a file of predictions, on labelled texts")
    .argument("<data...>", "labelled files, folders of them, or a corpus folder")
    .addOption(new Option("--split <name>", "the part of a corpus folder to use").choices(CORPUS_SPLITS))
    .option("--sample <count>", "use only a fixed random sample of the texts", wholeNumber)
    .addOption(new Option("--predictions <file>", "scores by id, in place of a model").conflicts("model"))
    .option("--compare <model or file>", "a second system, for a paired comparison")
    .option("--slices", "also print the figures by generator, domain, source, variant and length")
    .option("--json", "print everything as JSON")
    .option("--report <folder>", "write an HTML page, plots and tables")
    .option(
      "--baseline <file>",
      `fail if worse than this earlier --json output; reports to ${GATE_REPORT} unless told otherwise`,
    )
    .option("--tolerance <drop>", "how much worse a figure may be (default: 0.01)", share)
    .addOption(fprOption())
    .addOption(queueOption())
    .action(evaluateAction);
}
