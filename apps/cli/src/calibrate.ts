import { InputError, stderrReporter } from "@kampff/core";
import { type Columns, readTexts } from "@kampff/datasets";
import type { Command } from "commander";
import { calibrate } from "kampff";
import {
  checkpointOption,
  fprOption,
  type ModelOptions,
  modelOption,
  threadsOption,
  withTextOptions,
} from "./options.ts";
import { warnOfSkip } from "./output.ts";

async function calibrateAction(
  inputs: string[],
  options: ModelOptions & Columns & { out: string; fpr?: number },
): Promise<void> {
  const texts: string[] = [];
  for await (const item of readTexts(inputs, { ...options, onSkip: warnOfSkip })) {
    // Thresholds from part of the texts would not be the ones that were asked for.
    if (item instanceof InputError) throw item;
    texts.push(item.text);
  }
  await calibrate({ ...options, texts, falsePositiveRate: options.fpr });
  stderrReporter.note(`Saved ${options.out}`);
}

export function calibrateCommand(program: Command): void {
  withTextOptions(program.command("calibrate"))
    .description("fit the verdict thresholds to your own kind of writing")
    .argument("<human texts...>", "files or folders, as detect takes them, that people wrote")
    .requiredOption("--out <folder>", "the model folder to write")
    .addOption(fprOption())
    .addOption(modelOption())
    .addOption(threadsOption())
    .addOption(checkpointOption())
    .action(calibrateAction);
}
