import { underPrefix, vector } from "@kampff/core";
import { asConstants, compile, compileObjective, input, logisticLoss } from "@kampff/nn";
import { adapterUpdates, FrozenEncoder, SHARED_ENCODER } from "@kampff/pretrained";
import { classifyWindow, initialParameters, robertaLora } from "@kampff/roberta-lora";
import { expect, onTestFinished, test } from "vitest";
import { largestError, referenceJson, referenceTensors, relativeError, wave } from "../support/reference.ts";

async function open(settings = {}, depth?: number) {
  const encoder = await FrozenEncoder.open({ ...SHARED_ENCODER, precision: "fp32", ...settings }, { depth });
  onTestFinished(() => encoder.close());
  return encoder;
}

test("token ids equal those of Hugging Face's tokeniser", async () => {
  const { tokeniser } = (await open()).checkpoint;
  for (const { text, ids } of referenceJson("tokens"))
    expect.soft([...(await tokeniser.encode(text))], text).toEqual(ids);
});

test("a long text gives the same ids in pieces as its parts do alone", async () => {
  const { tokeniser } = (await open()).checkpoint;
  const part = " It rained,  and we didn't go out.";
  const once = [...(await tokeniser.encode(part))];
  expect([...(await tokeniser.encode(part.repeat(2000)))]).toEqual(Array(2000).fill(once).flat());
});

test.each([0, 2, 4, 12])("fp32 states of a full window at depth %i are within 1e-3 of transformers", async (depth) => {
  const reference = referenceTensors("hidden-states");
  const { data } = await (await open({ frozenLayers: depth })).encode(reference.ids.data);
  const rows = [...reference.rows.data].flatMap((row) => [...data.subarray(768 * row, 768 * (row + 1))]);
  expect(largestError(rows, reference[`depth.${depth}`].data)).toBeLessThan(1e-3);
});

async function loraGradients(preset: "default" | "paper", precision: string) {
  const base = robertaLora.presets[preset];
  const config = {
    ...base,
    top: "states",
    tokens: null,
    rank: 2,
    alpha: 3,
    head: { ...base.head, fitCount: 0, hidden: preset === "paper" ? 4 : 0 },
  };
  const encoder = await open({ ...config.encoder, precision }, config.depth);
  const shapes = initialParameters(encoder, config);
  const parameters = Object.fromEntries(
    Object.keys(shapes)
      .sort()
      .map((name, index) => [name, wave(shapes[name].shape, index, 0.03)]),
  );
  const objective = await compileObjective(
    (weights) => logisticLoss(classifyWindow(encoder, config, weights).logits, input("label", [1])),
    parameters,
  );
  onTestFinished(() => objective.close());
  const reference = referenceTensors("lora-gradients");
  const feeds = { states: await encoder.encode(reference.ids.data), label: vector(Float32Array.of(1)) };
  const { loss, ...expected } = underPrefix(preset, reference);
  return { actual: await objective.gradients(parameters, [feeds]), expected, expectedLoss: loss.data[0] };
}

test.each(["default", "paper"] as const)(
  "fp32 LoRA gradients of the %s network are within a thousandth of PEFT's",
  async (preset) => {
    const { actual, expected, expectedLoss } = await loraGradients(preset, "fp32");
    expect(actual.loss).toBeCloseTo(expectedLoss, 4);
    expect(Object.keys(actual.gradients).sort()).toEqual(Object.keys(expected).sort());
    for (const [name, { data }] of Object.entries(expected))
      expect(relativeError(actual.gradients[name].data, data), name).toBeLessThan(1e-3);
  },
);

test("int8 LoRA gradients stay close to the exact ones", async () => {
  const { actual, expected } = await loraGradients("default", "int8");
  const all = (gradients) =>
    Object.keys(expected)
      .filter((name) => !name.startsWith("head"))
      .flatMap((name) => [...gradients[name].data]);
  expect(relativeError(all(actual.gradients), all(expected))).toBeLessThan(0.15);
});

test.each([
  ["fp32", 1e-4],
  ["int8", 0.03],
])("in %s, adapters that are merged into their matrices give what they give beside them", async (precision, bound) => {
  const config = { ...robertaLora.presets.default, depth: 3, alpha: 24 };
  const encoder = await open({ ...config.encoder, precision }, config.depth);
  const shapes = Object.entries(initialParameters(encoder, config));
  const parameters = Object.fromEntries(shapes.map(([name, { shape }], index) => [name, wave(shape, index, 0.03)]));
  const states = await encoder.encode(referenceTensors("lora-gradients").ids.data);
  const features = async (weights, layers) => {
    const program = await compile({ row: classifyWindow(encoder, config, asConstants(weights), layers).embeddings });
    return (await program.run({ states }).finally(program.close)).row;
  };
  const heads = Object.fromEntries(Object.entries(parameters).filter(([name]) => !/^\d/.test(name)));
  const [beside, merged, without] = [
    await features(parameters),
    await features(heads, (layer) => encoder.parts(layer, adapterUpdates(layer, config, parameters))),
    await features(heads),
  ];
  expect(relativeError(merged.data, beside.data)).toBeLessThan(bound);
  expect(relativeError(without.data, beside.data)).toBeGreaterThan(3 * bound);
});
