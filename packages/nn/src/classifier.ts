import type { NdArray } from "@kampff/core";
import { z } from "zod";
import { add, mean, multiply } from "./arithmetic.ts";
import { contrastiveLoss, positiveUnlabelledLoss, tripletLoss } from "./batch-losses.ts";
import { logisticLoss } from "./layers.ts";
import type { BatchLoss, Loss } from "./objective.ts";
import { input, type Tensor } from "./tensor.ts";
import { trainingSchema } from "./training-config.ts";

const objectiveSchema = z.strictObject({
  /** A loss on the whole batch, which is added to each example's cross-entropy. */
  kind: z.enum(["cross-entropy", "positive-unlabelled", "contrastive", "triplet"]),
  weight: z.number().min(0),
  /** For contrastive and triplet. Embeddings have unit length, so distances lie from 0 to 2. */
  margin: z.number().positive(),
  /** For positive-unlabelled: the chance that a token looks human. */
  tokenPrior: z.number().gt(0).lt(1),
  /** Labels become this and 1 less this, which bounds the logits that training asks for. */
  smoothing: z.number().min(0).lt(0.5),
});

export type ObjectiveConfig = z.infer<typeof objectiveSchema>;

export const CROSS_ENTROPY: ObjectiveConfig = {
  kind: "cross-entropy",
  weight: 0.4,
  margin: 1,
  tokenPrior: 0.2,
  smoothing: 0,
};

export const classifierTrainingSchema = trainingSchema.extend({ objective: objectiveSchema.default(CROSS_ENTROPY) });

/** What a detector's network gives for the examples of one run. */
export interface Classified {
  /** [examples, 1] */
  logits: Tensor;
  /** [examples, F]: what the last layer reads. */
  embeddings: Tensor;
}

/** What `classifierLoss` reads, for the examples of one run. `length` counts tokens. */
export function labelFeeds(
  examples: readonly { label: number; length: number }[],
): Record<"label" | "length", NdArray> {
  const column = (name: "label" | "length"): NdArray => ({
    shape: [examples.length, 1],
    data: Float32Array.from(examples, (example) => example[name]),
  });
  return { label: column("label"), length: column("length") };
}

/** [1, 1]: the mean over [N, 1] logits, against the input of this name. */
export function meanCrossEntropy(logits: Tensor, labels: string, { smoothing }: ObjectiveConfig): Tensor {
  return mean(logisticLoss(logits, add(multiply(input(labels, logits.shape), 1 - 2 * smoothing), smoothing)), 0);
}

function batchLoss({ logits, embeddings }: Classified, objective: ObjectiveConfig): BatchLoss | undefined {
  if (objective.kind === "positive-unlabelled") return positiveUnlabelledLoss(logits, objective.tokenPrior);
  if (objective.kind === "contrastive") return contrastiveLoss(embeddings, objective.margin);
  return objective.kind === "triplet" ? tripletLoss(embeddings, objective.margin) : undefined;
}

/** `further` is any other loss of the same run. */
export function classifierLoss(classified: Classified, objective: ObjectiveConfig, further?: Tensor): Loss {
  const entropy = meanCrossEntropy(classified.logits, "label", objective);
  const own = further ? add(entropy, further) : entropy;
  const batch = batchLoss(classified, objective);
  return batch ? { own, batch: { ...batch, loss: (rows) => multiply(batch.loss(rows), objective.weight) } } : own;
}
