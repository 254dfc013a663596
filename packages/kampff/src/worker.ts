import {
  type DetectOptions,
  type Detector,
  KampffError,
  type LoadOptions,
  remembering,
  silentReporter,
} from "@kampff/core";
import { identityOf, openDetector } from "@kampff/pipeline";
import { replying, startingData } from "@kampff/threads";
import { readNamedModel } from "./registry.ts";

export interface WorkerData {
  name: string;
  /** Of the model that the main thread loaded. */
  identity: string;
  options: Omit<LoadOptions, "reporter" | "threads">;
}

export interface DetectTask {
  texts: string[];
  options?: DetectOptions;
  threads: number;
}

const detectorWith = remembering(2, async (threads: number): Promise<Detector> => {
  const { name, identity, options } = await startingData<WorkerData>();
  const quiet = { ...options, threads, reporter: silentReporter };
  const model = await readNamedModel(name, quiet);
  if (identityOf(model) !== identity) throw new KampffError(`${name} has changed since it was loaded`);
  return openDetector(model, quiet);
});

export default replying(async ({ texts, options, threads }: DetectTask) =>
  (await detectorWith(threads)).detect(texts, options),
);
