import { resolve } from "node:path";
import { ConfigError, stderrReporter } from "@kampff/core";
import type { Command } from "commander";
import { train } from "kampff";
import { withConfigFile } from "./config-file.ts";
import { dataOption, threadsOption, withLabelOptions } from "./options.ts";

interface TrainOptions {
  out: string;
  data: string;
  threads?: number;
}

/** The parser learns from treebanks, which its settings name relative to the data folder. */
async function trainParser(
  { kind: _, treebank, validation, ...config }: Record<string, unknown>,
  { data, out, threads }: TrainOptions,
): Promise<void> {
  if (typeof treebank !== "string") throw new ConfigError("treebank must name a CoNLL-U file");
  const parser = await import("@kampff/parser");
  await parser.train({
    train: resolve(data, treebank),
    validation: validation ? resolve(data, String(validation)) : undefined,
    out,
    config,
    threads,
  });
}

export function trainCommand(program: Command): void {
  withLabelOptions(program.command("train"))
    .description("train a detector or an ensemble; run it again to resume")
    .argument("<config>", "a YAML or JSON file, such as configs/tfidf-pca.yaml")
    .requiredOption("--out <folder>", "the model folder to write")
    .addOption(dataOption())
    .addOption(threadsOption())
    .action(async (file: string, options: TrainOptions) => {
      await withConfigFile(file, (config) =>
        config.kind === "parser" ? trainParser(config, options) : train({ ...options, config }),
      );
      stderrReporter.note(`Saved ${options.out}`);
    });
}
