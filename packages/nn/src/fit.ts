import { setImmediate } from "node:timers/promises";
import {
  collect,
  groupBy,
  KampffError,
  overlapping,
  Random,
  type Reporter,
  range,
  remembering,
  stderrReporter,
} from "@kampff/core";
import { adamWUpdate, clipFactor, jointNorm } from "./adamw.ts";
import { compileObjective, type Loss, type ObjectiveOptions } from "./objective.ts";
import { copyOf, type Parameters, type Weights } from "./parameters.ts";
import type { Feeds } from "./program.ts";
import { rateAt, type TrainingConfig } from "./training-config.ts";
import { restoreState, saveState, type Validation } from "./training-state.ts";

export interface FitOptions<Example> extends ObjectiveOptions {
  /** Starting values. They are not changed. */
  parameters: Parameters;
  /** Of the weights and of inputs that `feed` fills. */
  loss(weights: Weights): Loss;
  /**
   * Turns a batch into one or more runs of the graph, whose losses are averaged. `random` is for noise such as dropout.
   * It depends only on the seed and the step, and is absent in validation.
   */
  feed(batch: readonly Example[], random?: Random): AsyncIterable<Feeds> | Iterable<Feeds>;
  train: readonly Example[];
  validation: readonly Example[];
  config: TrainingConfig;
  seed: number;
  /** Examples with one key stay side by side, so that what they share, such as a topic, cancels within a batch. */
  pairOf?(example: Example): unknown;
  /** Multiplies the rate for one parameter. */
  rateScale?(name: string): number;
  /** Where to save progress and resume from. Use one file for one run's settings and data. */
  checkpointFile?: string;
  checkpointSeconds?: number;
  reporter?: Reporter;
}

export interface FitResult {
  parameters: Parameters;
  validations: Validation[];
  steps: number;
}

function validationsSinceBest(validations: readonly Validation[]): number {
  const losses = validations.map(({ loss }) => loss);
  return losses.length - 1 - losses.indexOf(Math.min(...losses));
}

/** The training loop for every neural model. A resumed run ends with the same weights as an unbroken one. */
export async function fit<Example>(options: FitOptions<Example>): Promise<FitResult> {
  const { train, config, feed, checkpointFile, checkpointSeconds = 20, reporter = stderrReporter } = options;
  const stepsAnEpoch = Math.ceil(train.length / config.batchSize);
  const totalSteps = stepsAnEpoch * config.epochs;
  const bundles = options.pairOf ? [...groupBy(train, options.pairOf).values()] : train.map((example) => [example]);
  const state = restoreState(checkpointFile, options.parameters);
  const objective = await compileObjective(options.loss, state.parameters, { overlaps: true, ...options });

  async function validate(): Promise<void> {
    if (options.validation.length === 0) return;
    const loss = await objective.loss(state.parameters, feed(options.validation));
    state.validations.push({ step: state.step, loss });
    if (config.keep === "best" && validationsSinceBest(state.validations) === 0) state.kept = copyOf(state.parameters);
    reporter.note(`  step ${state.step}: validation loss ${loss.toFixed(4)}`);
  }

  const orderIn = remembering(1, (epoch: number) => new Random(options.seed, "epoch", epoch).shuffled(bundles).flat());

  async function runsAt(step: number): Promise<Feeds[]> {
    // The step before hands out its runs first.
    await setImmediate();
    const start = (step % stepsAnEpoch) * config.batchSize;
    const batch = orderIn(Math.floor(step / stepsAnEpoch)).slice(start, start + config.batchSize) as Example[];
    return collect(feed(batch, new Random(options.seed, "step", step)));
  }

  async function takeStep(runs: readonly Feeds[]): Promise<number> {
    const { loss, gradients } = await objective.gradients(state.parameters, runs);
    const norm = jointNorm(gradients);
    if (!Number.isFinite(loss + norm)) {
      throw new KampffError(`training diverged at step ${state.step + 1}; lower the rate`);
    }
    const rate = rateAt(state.step, totalSteps, config);
    state.step++;
    for (const [name, { data }] of Object.entries(state.parameters)) {
      adamWUpdate(data, gradients[name].data, state.firstMoments[name].data, state.secondMoments[name].data, {
        step: state.step,
        rate: rate * (options.rateScale?.(name) ?? 1),
        weightDecay: config.weightDecay,
        clip: clipFactor(norm, config.clipNorm),
      });
    }
    if (config.keep === "average") {
      // Until the last half the count is 1, which is a plain copy.
      const count = Math.max(1, state.step - Math.floor(totalSteps / 2));
      for (const [name, { data }] of Object.entries(state.kept)) {
        const now = state.parameters[name].data;
        for (let i = 0; i < data.length; i++) data[i] += (now[i] - data[i]) / count;
      }
    }
    return loss;
  }

  const outOfPatience = (): boolean =>
    config.patience !== null && validationsSinceBest(state.validations) >= config.patience;

  try {
    const resumed = state.step > 0 ? `, resuming after step ${state.step}` : "";
    const task = reporter.task(`Training for ${totalSteps} steps${resumed}`, totalSteps, state.step);
    if (state.step === 0) await validate();
    let recentLoss: number | undefined;
    let savedAt = Date.now();
    // Feeds do not depend on the weights, so the next step's are made while this one waits for its last run.
    for await (const runs of overlapping(range(totalSteps).slice(state.step), 2, runsAt)) {
      if (outOfPatience()) break;
      const loss = await takeStep(runs);
      recentLoss = 0.98 * (recentLoss ?? loss) + 0.02 * loss;
      if (state.step % config.validateEvery === 0 || state.step === totalSteps) await validate();
      if (checkpointFile && Date.now() - savedAt >= 1000 * checkpointSeconds) {
        saveState(checkpointFile, state);
        savedAt = Date.now();
      }
      task.update(state.step, `loss ${recentLoss.toFixed(3)}`);
    }
    task.finish();
  } finally {
    await objective.close();
  }
  const isKept = config.keep === "average" || (config.keep === "best" && state.validations.length > 0);
  return { parameters: isKept ? state.kept : state.parameters, validations: state.validations, steps: state.step };
}
