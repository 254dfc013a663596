import { vector } from "@kampff/core";
import * as nn from "@kampff/nn";
import { BERT_BASE, openBertNextSentence } from "@kampff/pretrained";
import { expect, test } from "vitest";
import { largestError, referenceJson, wave } from "../support/reference.ts";

const LAYERS = {
  ...nn.mapValues(nn.GRAPH_LAYERS, ({ apply }) => apply),
  "untyped gcn": (x, { sources, targets }, ...rest) => nn.GRAPH_LAYERS.gcn.apply(x, { sources, targets }, ...rest),
  lstm: (x, _, ...rest) => nn.lstm(x, ...rest),
};

test.each(Object.keys(LAYERS))("%s gives the reference's values and gradients", async (name) => {
  const expected = referenceJson("layers")[name];
  const values = Object.fromEntries(
    Object.entries(expected.shapes).map(([key, shape], phase) => [key, wave(shape, phase)]),
  );
  const weights = nn.mapValues(values, ({ shape }, name) => nn.input(name, shape));
  const [sources, targets, types] = expected.edges.map((row) => nn.constant(vector(Int32Array.from(row))));
  const output = LAYERS[name](weights.x, { sources, targets, types }, weights, "l");
  const slopes = nn.gradients(nn.sum(nn.multiply(output, nn.constant(wave(output.shape, 9)))), Object.values(weights));
  const program = await nn.compile({
    output,
    ...Object.fromEntries(Object.keys(weights).map((key, index) => [`d/${key}`, slopes[index]])),
  });
  const actual = await program.run(values);
  expect(largestError(actual.output.data, expected.output)).toBeLessThan(1e-5);
  for (const key of Object.keys(weights))
    expect(largestError(actual[`d/${key}`].data, expected.gradients[key]), key).toBeLessThan(1e-5);
});

test("BERT's next-sentence probabilities are within 1e-3 of transformers", async () => {
  const bert = await openBertNextSentence(BERT_BASE);
  for (const { pair, probability } of referenceJson("next-sentence")) {
    expect(Math.abs((await bert.probability(...pair)) - probability), pair.join(" ")).toBeLessThan(1e-3);
  }
  await bert.close();
});
