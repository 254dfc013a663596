import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeSafetensors, type LabelledText, Random, silentReporter } from "@kampff/core";
import { compileObjective, fit, type Parameters, rateAt } from "@kampff/nn";
import { configure } from "@kampff/pipeline";
import { FrozenEncoder } from "@kampff/pretrained";
import { prepareAdapting, robertaLora, type TrainingWindow } from "@kampff/roberta-lora";
import { normalise } from "@kampff/text";
import { type Bench, type Table, timed, writeJob } from "./measure.ts";
import { peerCommand, run } from "./python.ts";

/** All windows are of one length, so that PEFT wastes nothing on padding. */
const TOKENS = 126;
const STEPS = 60;
const VALIDATION_WINDOWS = 300;

async function windowsOf(
  encoder: FrozenEncoder,
  texts: readonly LabelledText[],
  count: number,
): Promise<TrainingWindow[]> {
  const windows: TrainingWindow[] = [];
  for (const { text, label } of new Random("bench").shuffled(texts)) {
    if (windows.length === count) break;
    if (label !== windows.length % 2) continue;
    const ids = await encoder.checkpoint.tokeniser.encode(normalise(text));
    if (ids.length >= TOKENS) windows.push({ ids: ids.subarray(0, TOKENS), label });
  }
  return windows;
}

/** The cache of frozen states finds its folder as it is made. */
async function withCacheIn<Value>(folder: string, make: () => Promise<Value>): Promise<Value> {
  const before = process.env.KAMPFF_CACHE ?? "";
  process.env.KAMPFF_CACHE = folder;
  return make().finally(() => {
    process.env.KAMPFF_CACHE = before;
  });
}

export async function benchLora({ corpus, scratch, threads }: Bench): Promise<Table[]> {
  // The network and the loss that PEFT has too.
  const config = configure(robertaLora, {
    top: "states",
    tokens: null,
    training: { batchSize: 16, objective: { smoothing: 0 } },
  });
  const encoder = await FrozenEncoder.open(config.encoder, { depth: config.depth, overlaps: true });
  const train = await windowsOf(encoder, corpus.train, STEPS * config.training.batchSize);
  const validation = await windowsOf(encoder, corpus.select, VALIDATION_WINDOWS);

  const headWindows = await windowsOf(encoder, corpus.train.toReversed(), 1000);
  const { options, fixed } = await withCacheIn(join(scratch, "cache"), () =>
    prepareAdapting(config, encoder, headWindows, { workFolder: scratch, reporter: silentReporter }),
  );
  let [batches, parameters]: [(readonly TrainingWindow[])[], Parameters] = [[], {}];
  const feed: typeof options.feed = (batch, random) => {
    batches.push(batch);
    return options.feed(batch, random);
  };
  const epoch = async (): Promise<string> => {
    batches = [];
    ({ parameters } = await fit({ ...options, feed, train, validation: [], checkpointFile: undefined }));
    return "";
  };
  const [cold, warm] = [await timed("Kampff, int8", epoch), await timed("Kampff, int8", epoch)];
  const objective = await compileObjective(options.loss, parameters);
  const [before, after] = [
    await objective.loss(options.parameters, options.feed(validation)),
    await objective.loss(parameters, options.feed(validation)),
  ];
  await Promise.all([objective.close(), encoder.close()]);

  const rates = batches.map((_, step) => rateAt(step, STEPS, config.training));
  const [job, weights] = [
    writeJob(scratch, { config, batches, rates, validation }),
    join(scratch, "initial.safetensors"),
  ];
  writeFileSync(weights, encodeSafetensors({ ...options.parameters, ...fixed }));
  const peer: { seconds: number; loss: number; precision: string } = JSON.parse(
    run(peerCommand("train_peft.py", job, weights, threads)),
  );

  const peerRow = {
    system: `PEFT, ${peer.precision}`,
    seconds: peer.seconds,
    note: `validation loss ${peer.loss.toFixed(3)}`,
    target: 2,
  };
  const note = `validation loss ${after.toFixed(3)}, from ${before.toFixed(3)}`;
  const title = `LoRA training, ${STEPS} batches of ${config.training.batchSize} × ${TOKENS + 2} tokens`;
  return [
    { title: `${title}: a first pass`, rows: [{ ...cold, note }, peerRow] },
    { title: `${title}: a later epoch or run, with frozen states cached`, rows: [{ ...warm, note }, peerRow] },
  ];
}
