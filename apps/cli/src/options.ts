import type { Detector, LoadOptions } from "@kampff/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { load, presets, readNamedModel } from "kampff";

export interface ModelOptions extends Omit<LoadOptions, "reporter"> {
  model: string;
  queue?: string;
}

export function wholeNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(value);
}

export function threadsOption(): Option {
  return new Option("--threads <count>", "cores to use (default: all)").argParser(wholeNumber);
}

export function modelOption(): Option {
  const names = [...presets.keys()].join(", ");
  return new Option("--model <preset or folder>", `${names}, hf:<checkpoint>, or a model folder`).default("default");
}

export function checkpointOption(): Option {
  return new Option("--checkpoint <folder>", "a local copy of the base checkpoint");
}

export function withModelOptions(command: Command): Command {
  return command
    .addOption(modelOption())
    .addOption(threadsOption())
    .addOption(new Option("--precision <type>", "run the encoder in another precision").choices(["int8", "fp32"]))
    .addOption(checkpointOption());
}

function rate(value: string): number {
  const number = value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : Number(value);
  if (!(number > 0 && number < 1)) throw new InvalidArgumentError("It must lie between 0 and 1, such as 0.01 or 1%.");
  return number;
}

export function fprOption(): Option {
  return new Option("--fpr <rate>", "the share of human texts that may be called machine, such as 0.01").argParser(
    rate,
  );
}

export function queueOption(description = "send the work to the workers of this Valkey or Redis server"): Option {
  return new Option("--queue <url>", description);
}

async function open({ model, queue, threads, precision, checkpoint }: ModelOptions): Promise<Detector> {
  const options = { threads, precision, checkpoint };
  if (queue === undefined) return load(model, options);
  return (await import("@kampff/worker")).openQueueDetector(queue, await readNamedModel(model, options), options);
}

/** Closes the detector whatever happens, since its threads must finish before the process ends. */
export async function withDetector<Value>(
  options: ModelOptions,
  use: (detector: Detector) => Promise<Value>,
): Promise<Value> {
  const detector = await open(options);
  try {
    return await use(detector);
  } finally {
    await detector.close();
  }
}

export function dataOption(): Option {
  return new Option("--data <path>", "a corpus folder, or labelled texts").env("KAMPFF_DATA").default("../shared/data");
}

export function withTextOptions(command: Command): Command {
  return command
    .option("--text-column <name>", "the column that holds the text")
    .option("--id-column <name>", "the column that names it");
}

export function withLabelOptions(command: Command): Command {
  return withTextOptions(command)
    .option("--label-column <name>", "the column that holds the label")
    .option("--human-label <value>", "the label that means human; any other then means machine")
    .option("--group-column <name>", "texts that share this are never split apart")
    .option("--truth <file>", "labels by id, where the data has none");
}
