import { Random, range, vector } from "@kampff/core";
import { Threads } from "@kampff/threads";
import { expect, test, vi } from "vitest";
import { largestError } from "../../../test/support/reference.ts";
import * as nn from "./index.ts";

const random = new Random(1);
const parameters = { table: nn.randomTable(500, 64, 1, random), ...nn.denseParameters("layer", 64, 64, random) };
const runs = range(8).map(() => ({ words: vector(Int32Array.from(range(300), () => random.below(400))) }));

function loss(weights) {
  const rows = nn.gather(weights.table, nn.input("words", ["words"], "int32"));
  return nn.sum(nn.mean(nn.tanh(nn.dense(rows, weights, "layer")), 0));
}

async function gradientsWith(options, values = parameters) {
  const objective = await nn.compileObjective(loss, values, options);
  return objective.gradients(values, runs).finally(objective.close);
}

test("a table that is passed by its rows has the gradient of the whole table", async () => {
  const [whole, inRows] = [await gradientsWith({}), await gradientsWith({ lookups: { table: "words" } })];
  expect(inRows.loss).toBeCloseTo(whole.loss, 6);
  for (const name in parameters)
    expect(largestError(inRows.gradients[name].data, whole.gradients[name].data)).toBeLessThan(1e-7);
  expect(Math.max(...whole.gradients.table.data)).toBeGreaterThan(1e-3);
});

test("replicas on worker threads see each change of the weights, and give the gradients of one thread exactly", async () => {
  const lookups = { table: "words" };
  const sent = vi.spyOn(Threads.prototype, "run");
  const objective = await nn.compileObjective(loss, parameters, { threads: 3, overlaps: true, lookups });
  while (sent.mock.calls.length < 50) await objective.gradients(parameters, runs);
  const changed = nn.mapValues(parameters, ({ shape, data }) => ({ shape, data: data.map((value) => value / 2) }));
  sent.mockClear();
  const shared = await objective.gradients(changed, runs).finally(objective.close);
  expect(sent).toHaveBeenCalled();
  expect(shared).toEqual(await gradientsWith({ threads: 1, lookups }, changed));
});
