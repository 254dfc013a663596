import { judgeAt } from "@kampff/calibration";
import { type Detector, type LoadOptions, type Result, stderrReporter } from "@kampff/core";
import { assertTexts, calibrationOf, type SavedModel } from "@kampff/pipeline";
import { detectInTasks } from "kampff";
import { QueueClient } from "./client.ts";
import { type DetectJob, modelKey, QUEUES } from "./jobs.ts";

/** Scores on the workers of a queue. This machine needs the model's folder, to name it, but not its base checkpoint. */
export async function openQueueDetector(url: string, model: SavedModel, options: LoadOptions = {}): Promise<Detector> {
  const calibration = calibrationOf(model);
  const client = await QueueClient.open<DetectJob, Result[]>(url, QUEUES.detect, options.reporter ?? stderrReporter);
  const key = modelKey(model, options);
  return {
    async detect(texts, asked) {
      assertTexts(texts);
      judgeAt(calibration, asked?.falsePositiveRate);
      if (texts.length === 0) return [];
      return detectInTasks(texts, await client.workers(), (own) =>
        client.run({ model: key, texts: own, options: asked }),
      );
    },
    close: () => client.close(),
  };
}
