import { type LoadOptions, type Scorer, sum } from "@kampff/core";
import {
  type CheckpointRecord,
  checkpointFiles,
  checkpointName,
  EncoderCheckpoint,
  embeddingFeeds,
  readJson,
  sequenceClassifier,
  windowsOver,
} from "@kampff/pretrained";
import { z } from "zod";
import type { HubClassifierConfig } from "./config.ts";
import { machineClass } from "./machine-label.ts";

const HEADS = { roberta: ["classifier.dense", "classifier.out_proj"], bert: ["pooler.dense", "classifier"] };

const configSchema = z.object({
  model_type: z.enum(["roberta", "bert"]),
  // What transformers assumes when the file names none.
  id2label: z.record(z.string(), z.string()).default({ 0: "LABEL_0", 1: "LABEL_1" }),
});

/** log(P(machine) / P(any other class)) */
function logOdds(logits: Float32Array, machine: number): number {
  const others = [...logits].toSpliced(machine, 1);
  const top = Math.max(...others);
  return logits[machine] - top - Math.log(sum(others.map((logit) => Math.exp(logit - top))));
}

export async function openClassifier(
  config: HubClassifierConfig,
  options: LoadOptions,
  trainedOn?: CheckpointRecord,
): Promise<Scorer & { record: CheckpointRecord; machineLabel: string }> {
  const name = options.checkpoint ?? (trainedOn ? checkpointName(trainedOn) : config.checkpoint);
  const files = await checkpointFiles(name, options.reporter);
  const { model_type: family, id2label } = readJson(files.config, configSchema, "a RoBERTa or BERT classifier");
  const labels = Object.values(id2label);
  const machine = machineClass(labels, config.machineLabel);
  const checkpoint = EncoderCheckpoint.of(files, { family, heads: HEADS[family], trainedOn });
  const program = await sequenceClassifier(checkpoint, HEADS[family], {
    ...options,
    precision: options.precision ?? config.precision,
  });
  return {
    record: checkpoint.record,
    machineLabel: labels[machine],
    async score(document) {
      const tokens = await document.get(checkpoint.tokeniser.tokens);
      const windows = windowsOver(tokens.length, { size: checkpoint.config.maxWindow, overlap: 0 });
      let total = 0;
      for (const { start, end } of windows)
        total += logOdds(
          (await program.run(embeddingFeeds(checkpoint, tokens.subarray(start, end)))).logits.data,
          machine,
        );
      return { logit: total / windows.length };
    },
    async close() {
      await program.close();
      checkpoint.close();
    },
  };
}
