import { expect, test } from "vitest";
import { machineClass } from "./machine-label.ts";

test("a label is taken as machine only if it is named, or is the one that plainly says so", () => {
  expect([machineClass(["Fake", "Real"], null), machineClass(["Human", "ChatGPT"], null)]).toEqual([0, 1]);
  expect(machineClass(["LABEL_0", "LABEL_1"], "LABEL_1")).toBe(1);
  for (const labels of [
    ["LABEL_0", "LABEL_1"],
    ["human", "ai", "chatgpt"],
  ])
    expect(() => machineClass(labels, null)).toThrow(`which of the labels ${labels.join(", ")} means machine?`);
});
