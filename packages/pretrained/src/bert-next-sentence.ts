import type { LoadOptions, Manifest } from "@kampff/core";
import { EncoderCheckpoint } from "./encoder-checkpoint.ts";
import { sequenceClassifier } from "./sequence-classifier.ts";
import { embeddingFeeds } from "./transformer.ts";

const HEADS = ["pooler.dense", "cls.seq_relationship"];

export interface BertNextSentence {
  record: NonNullable<Manifest["base"]>;
  /** That `second` follows `first`. Past 254 tokens each, the ends that lie furthest from the join are not read. */
  probability(first: string, second: string): Promise<number>;
  close(): Promise<void>;
}

/** BERT with its pretrained next-sentence head, in fp32. */
export async function openBertNextSentence(
  name: string,
  { threads, reporter, trainedOn }: LoadOptions & { trainedOn?: Manifest["base"] } = {},
): Promise<BertNextSentence> {
  const checkpoint = await EncoderCheckpoint.open(name, {
    family: "bert",
    heads: HEADS,
    trainedOn,
    reporter,
  });
  const { config, tokeniser } = checkpoint;
  const program = await sequenceClassifier(checkpoint, HEADS, { threads, precision: "fp32" });
  const half = Math.floor((config.maxWindow - 1) / 2);
  return {
    record: checkpoint.record,
    async probability(first, second) {
      const [before, after] = [await tokeniser.encode(first), await tokeniser.encode(second)];
      const { logits } = await program.run(embeddingFeeds(checkpoint, before.subarray(-half), after.subarray(0, half)));
      return 1 / (1 + Math.exp(logits.data[1] - logits.data[0]));
    },
    async close() {
      await program.close();
      checkpoint.close();
    },
  };
}
