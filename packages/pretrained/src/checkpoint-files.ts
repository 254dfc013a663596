import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ConfigError, DownloadError, type Manifest, ModelError, type Reporter, readJsonFile } from "@kampff/core";
import { hubFile, hubRevision, hubTensors } from "@kampff/hub";
import { z } from "zod";

export const ROBERTA_BASE = "FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b";

export const BERT_BASE = "google-bert/bert-base-uncased@86b5e0934494bd15c9632b12f734a8a67f723594";

const WEIGHTS_FILE = "model.safetensors";

const HUB_NAME = /^((?:\w[\w.-]*\/)?\w[\w.-]*)@([0-9a-f]{40})$/;

export interface CheckpointFiles {
  name: string;
  /** A Hub commit, or "local". */
  revision: string;
  config: string;
  tokenizer: string;
  weights: string[];
}

/** One of a checkpoint's JSON files. `expected` completes "not ...". */
export function readJson<Value>(file: string, schema: z.ZodType<Value>, expected: string): Value {
  return readJsonFile(file, schema, (cause) => new ModelError(file, `not ${expected}: ${cause}`));
}

/** Large checkpoints come in shards, which an index lists. */
async function locateWeights(
  locate: (file: string) => Promise<string>,
  inPart: () => Promise<string[] | undefined>,
): Promise<string[]> {
  try {
    return (await inPart()) ?? [await locate(WEIGHTS_FILE)];
  } catch (error) {
    if (error instanceof DownloadError && !/answered 40|OFFLINE/.test(error.reason)) throw error;
    const index = await locate("model.safetensors.index.json").catch(() => Promise.reject(error));
    const listed = readJson(index, z.object({ weight_map: z.record(z.string(), z.string()) }), "an index of shards");
    const shards: string[] = [];
    for (const shard of new Set(Object.values(listed.weight_map))) shards.push(await locate(basename(shard)));
    return shards;
  }
}

/** Makes `owner/name` or `owner/name@branch` exact, by asking the Hub for its commit. Folders are left as they are. */
export async function pinCheckpoint(checkpoint: string): Promise<string> {
  const [, repository, branch = "main"] = /^((?:\w[\w.-]*\/)?\w[\w.-]*)(?:@(\w[\w.-]*))?$/.exec(checkpoint) ?? [];
  if (!repository || HUB_NAME.test(checkpoint) || existsSync(checkpoint)) return checkpoint;
  return `${repository}@${await hubRevision(repository, branch)}`;
}

/** Finds a checkpoint given as `owner/name@commit` on the Hub, or as a folder. With a model's `record` of it, only the tensors there need be downloaded. */
export async function checkpointFiles(
  checkpoint: string,
  reporter?: Reporter,
  record?: Manifest["base"],
): Promise<CheckpointFiles> {
  const [, repository, revision] = HUB_NAME.exec(checkpoint) ?? [];
  if (!repository && !existsSync(checkpoint)) {
    throw new ConfigError(
      `the checkpoint "${checkpoint}" is neither a folder nor owner/name@commit with a full commit hash`,
    );
  }
  const locate = async (file: string): Promise<string> => {
    if (repository) return hubFile({ repository, revision, file }, reporter);
    if (!existsSync(join(checkpoint, file))) throw new ModelError(checkpoint, `a checkpoint folder needs ${file}`);
    return resolve(checkpoint, file);
  };
  const inPart = async (): Promise<string[] | undefined> => {
    if (!repository || !record) return undefined;
    const tensors = Object.entries(record.sha256).filter(([name]) => !name.endsWith(".json"));
    return hubTensors({ repository, revision, file: WEIGHTS_FILE }, Object.fromEntries(tensors), reporter);
  };
  return {
    name: repository ?? resolve(checkpoint),
    revision: revision ?? "local",
    config: await locate("config.json"),
    tokenizer: await locate("tokenizer.json"),
    weights: await locateWeights(locate, inPart),
  };
}

/** The inverse of `checkpointFiles`: what to ask for to get a recorded checkpoint again. */
export function checkpointName({ name, revision }: { name: string; revision: string }): string {
  return revision === "local" ? name : `${name}@${revision}`;
}
