import type { Result } from "@kampff/core";
import { type Columns, readTexts } from "@kampff/datasets";
import { factsOf } from "@kampff/pipeline";
import { csvHeader, csvRow } from "@kampff/presentation";
import { type Command, InvalidArgumentError, Option } from "commander";
import { detectEach, readNamedModel } from "kampff";
import type { Format } from "./formats/format.ts";
import { htmlFormat } from "./formats/html.ts";
import { tableFormat } from "./formats/table.ts";
import {
  fprOption,
  type ModelOptions,
  queueOption,
  withDetector,
  withModelOptions,
  withTextOptions,
} from "./options.ts";
import { EXIT, print, warn, warnOfSkip, withoutFaults } from "./output.ts";
import { progressCounter } from "./progress.ts";

const VERDICTS: readonly Result["verdict"][] = ["machine", "uncertain", "human", "unsupported"];

interface DetectOptions extends ModelOptions, Columns {
  json?: boolean;
  csv?: boolean;
  html?: boolean;
  explain?: boolean;
  fpr?: number;
  failOn?: string[];
}

async function formatOf(options: DetectOptions): Promise<Format> {
  if (options.json) return { entry: ({ id }, result) => JSON.stringify({ id, ...result }) };
  if (!options.csv && !options.html) return tableFormat;
  const { members, falsePositiveRate } = factsOf(await readNamedModel(options.model, options));
  if (options.html) return htmlFormat(options.model, options.fpr ?? falsePositiveRate);
  return { opening: csvHeader(members), entry: ({ id }, result) => csvRow(id, result, members) };
}

/** A gate that could never close would pass every text in silence. */
async function checkThresholds(options: DetectOptions, command: Command): Promise<void> {
  const isGate = options.failOn?.includes("machine");
  if (options.fpr !== undefined || !(isGate || options.model.startsWith("hf:"))) return;
  if (factsOf(await readNamedModel(options.model, options)).falsePositiveRate !== null) return;
  const problem = 'this model has no threshold, so it never says "machine"; set one with kampff calibrate';
  if (isGate) command.error(`error: ${problem}`);
  warn(problem);
}

async function detect(inputs: string[], options: DetectOptions, command: Command): Promise<void> {
  if (inputs.length === 0 && process.stdin.isTTY) command.error("error: name a file or folder, or pipe a text in");
  await checkThresholds(options, command);
  const format = await formatOf(options);
  const asked = { explain: options.explain || options.html, falsePositiveRate: options.fpr };
  let [flagged, isEmpty] = [false, true];
  await withDetector(options, async (detector) => {
    const texts = withoutFaults(readTexts(inputs.length > 0 ? inputs : ["-"], { ...options, onSkip: warnOfSkip }));
    const progress = progressCounter();
    let opening = format.opening === undefined ? "" : `${format.opening}\n`;
    for await (const [item, result] of detectEach(detector, texts, asked)) {
      flagged ||= options.failOn?.includes(result.verdict) ?? false;
      // A gate must see every text, even if nobody reads the rest of the results.
      if (!(await print(opening + format.entry(item, result))) && (flagged || !options.failOn)) return;
      [opening, isEmpty] = ["", false];
      progress.add(result.words);
    }
    progress.finish();
    if (isEmpty && !process.exitCode) warn("the input holds no texts");
    if (format.closing) await print(opening + format.closing());
  });
  if (flagged) process.exitCode = EXIT.flagged;
}

function verdicts(value: string, earlier: string[] = []): string[] {
  const named = value.split(",").map((name) => name.trim());
  if (named.every((name) => VERDICTS.some((verdict) => verdict === name))) return [...earlier, ...named];
  throw new InvalidArgumentError(`Choose from ${VERDICTS.join(", ")}, with commas between.`);
}

export function detectCommand(program: Command): void {
  withTextOptions(withModelOptions(program.command("detect")))
    .description("score texts")
    .argument(
      "[inputs...]",
      "text, Markdown, HTML, Word, PDF, JSON, CSV or Parquet files, folders, or - for standard input",
    )
    .option("--json", "print one JSON line a text")
    .addOption(new Option("--csv", "print CSV that is safe to open in a spreadsheet").conflicts(["json", "explain"]))
    .addOption(new Option("--html", "print a page with each text's sentences shaded").conflicts(["json", "csv"]))
    .option("--explain", "add sentence scores and each member's contribution")
    .addOption(fprOption())
    .option("--fail-on <verdicts>", `exit with ${EXIT.flagged} if a text gets one of these, such as machine`, verdicts)
    .addOption(queueOption())
    .action(detect);
}
