import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { overlapping } from "./overlapping.ts";

test("results keep their order, with no more work under way than asked for", async () => {
  let [running, most] = [0, 0];
  const results = [];
  const work = async (delay) => {
    most = Math.max(most, ++running);
    await setTimeout(delay);
    running--;
    return delay;
  };
  for await (const result of overlapping([20, 1, 10, 2, 5], 3, work)) results.push(result);
  expect([results, most]).toEqual([[20, 1, 10, 2, 5], 3]);
});

test("an error comes in its turn, and only once the other work has ended", async () => {
  const events = [];
  const work = async (delay) => {
    await setTimeout(delay);
    if (delay === 1) throw new Error("failed");
    events.push(`ended ${delay}`);
  };
  const read = async () => {
    for await (const _ of overlapping([5, 1, 30], 3, work)) events.push("read");
  };
  await expect(read()).rejects.toThrow("failed");
  expect(events.toSorted()).toEqual(["ended 30", "ended 5", "read"]);
});
