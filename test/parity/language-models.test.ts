import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "@kampff/hub-classifier";
import { checkpointFiles, T5 } from "@kampff/pretrained";
import { LanguageModel, SMOLLM2_INSTRUCT, T5_SMALL, zeroShotKinds } from "@kampff/zero-shot";
import { expect, test } from "vitest";
import { largestError, referenceJson, wave } from "../support/reference.ts";
import { scratch } from "../support/scratch.ts";

const reference = referenceJson("language-models");

async function expectStatistics(checkpoint: string, expected, tolerance: number) {
  const model = await LanguageModel.open({ ...zeroShotKinds[0].presets.paper, checkpoint }, {});
  expect([...(await model.tokens(reference.text))]).toEqual(expected.ids);
  const statistics = await model.statistics(reference.text).finally(() => model.close());
  expect(largestError(statistics.logProbability, expected.logProbability)).toBeLessThan(tolerance);
  expect(largestError(statistics.negativeEntropy, expected.negativeEntropy)).toBeLessThan(tolerance);
  return statistics;
}

test("SmolLM2's log-probabilities, entropies and ranks in fp32 are those of transformers", async () => {
  const { likelier } = await expectStatistics(SMOLLM2_INSTRUCT, reference.smollm2, 1e-3);
  expect(largestError(likelier, reference.smollm2.likelier)).toBeLessThanOrEqual(1);
});

/** For multiples of 1/64 up to 1, which half precision holds exactly. */
function halfBits(value: number) {
  const exponent = Math.floor(Math.log2(Math.abs(value)));
  return value === 0
    ? 0
    : (Number(value < 0) << 15) | ((exponent + 15) << 10) | (1024 * (Math.abs(value) / 2 ** exponent - 1));
}

test("so are those of a sharded half-precision Llama with biases, scaled rotations and its own output matrix", async () => {
  const folder = scratch();
  const tensors = Object.entries<number[]>(reference.small.shapes);
  for (const [phase, [name, shape]] of tensors.entries()) {
    const data = Buffer.from(
      Uint16Array.from(wave(shape, phase).data, (one) => halfBits(Math.round(64 * one) / 64)).buffer,
    );
    const header = Buffer.from(JSON.stringify({ [name]: { dtype: "F16", shape, data_offsets: [0, data.length] } }));
    writeFileSync(
      join(folder, `${phase}.safetensors`),
      Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header, data]),
    );
  }
  const shards = Object.fromEntries(tensors.map(([name], phase) => [name, `${phase}.safetensors`]));
  writeFileSync(join(folder, "model.safetensors.index.json"), JSON.stringify({ weight_map: shards }));
  writeFileSync(join(folder, "config.json"), JSON.stringify(reference.small.config));
  copyFileSync((await checkpointFiles(SMOLLM2_INSTRUCT)).tokenizer, join(folder, "tokenizer.json"));
  await expectStatistics(folder, reference.small, 1e-2);
});

test("T5 samples the tokens that transformers does from the same draws, whatever the padding", async () => {
  const cases = reference.t5;
  const t5 = await T5.open(T5_SMALL, { precision: "fp32" });
  const inputs = await Promise.all(cases.map(({ text }) => t5.checkpoint.tokeniser.encodeWhole(text)));
  expect(inputs.map((ids) => [...ids])).toEqual(cases.map(({ ids }) => ids));
  let calls = 0;
  const uniform = () => cases[calls % cases.length].draws[Math.floor(calls++ / cases.length)];
  const sampled = await t5
    .sample(inputs, { maxSteps: cases[0].draws.length, uniform, isDone: () => false })
    .finally(() => t5.close());
  expect(sampled).toEqual(cases.map((one) => one.sampled));
});

test("a Hub classifier gives the log-odds of transformers, for whichever label is named", async () => {
  const name = "hf:openai-community/roberta-base-openai-detector@6cba99c003b711c7fe94f8a3aa2be35a792cb6fa";
  for (const [label, sign] of [
    ["", 1],
    ["#Real", -1],
  ]) {
    const detector = await load(name + label, { precision: "fp32" });
    const [result] = await detector.detect([reference.text]).finally(detector.close);
    expect(result.members["hub-classifier"]).toBeCloseTo(sign * reference.classifier, 2);
    expect(result.verdict).not.toBe("machine");
  }
  await expect(load(`${name}#fake`)).rejects.toThrow('no label "fake"; did you mean "Fake"?');
});
