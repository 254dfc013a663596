import { Random, range } from "@kampff/core";
import { expect, test } from "vitest";
import { presets } from "./config.ts";
import { fitHead } from "./head.ts";

test("of two members that agree, one that is trusted three times as much gets nine times the weight", async () => {
  const random = new Random(1);
  const labels = range(200).map((index) => index % 2);
  const evidence = labels.map((label) => ({ logits: Array(2).fill(label + random.normal()), words: 50 }));
  const config = { members: [{ kind: "a" }, { kind: "b" }], head: { ...presets.default.head, trust: { b: 3 } } };
  const [first, second] = (await fitHead(evidence, labels, config))["linear.weight"].data;
  expect(second / first).toBeCloseTo(9, 1);
});
