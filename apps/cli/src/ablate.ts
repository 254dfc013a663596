import { parse } from "node:path";
import { stderrReporter } from "@kampff/core";
import type { LabelledOptions } from "@kampff/datasets";
import type { Command } from "commander";
import { ablate } from "kampff";
import { withConfigFile } from "./config-file.ts";
import { dataOption, queueOption, threadsOption, withLabelOptions } from "./options.ts";
import { print, printTables } from "./output.ts";

interface AblateOptions extends LabelledOptions {
  data: string;
  out?: string;
  oneAtATime?: boolean;
  json?: boolean;
  threads?: number;
  queue?: string;
}

export function ablateCommand(program: Command): void {
  withLabelOptions(program.command("ablate"))
    .description("train and compare a grid of configurations; run it again to resume")
    .argument("<config>", "a YAML or JSON file, such as configs/ablations/gnn-layers.yaml")
    .option("--out <folder>", "where the report and the models go (default: runs/<config's name>)")
    .option("--one-at-a-time", "vary each factor alone, in place of the full grid")
    .option("--json", "print the results as JSON")
    .addOption(dataOption())
    .addOption(threadsOption())
    .addOption(queueOption())
    .action(
      async (
        file: string,
        { out = `runs/${parse(file).name}`, oneAtATime, json, queue, ...options }: AblateOptions,
      ) => {
        const remote =
          queue === undefined
            ? undefined
            : await (await import("@kampff/worker")).openQueueRunner(queue, stderrReporter);
        const result = await withConfigFile(file, (config) =>
          ablate({
            ...options,
            out,
            runner: remote?.runner,
            config: oneAtATime ? { ...config, design: "one-at-a-time" } : config,
          }),
        ).finally(remote?.close);
        const { ablationTable, describeAblation } = await import("@kampff/experiments");
        await print(json ? JSON.stringify(result, null, 2) : describeAblation(result));
        if (!json) await printTables([ablationTable(result)]);
        stderrReporter.note(`Wrote the report to ${out}`);
      },
    );
}
