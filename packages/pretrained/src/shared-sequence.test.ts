import { setImmediate } from "node:timers/promises";
import { range } from "@kampff/core";
import { expect, test } from "vitest";
import { SharedSequence } from "./shared-sequence.ts";

test("readers side by side share every item, whoever stops early, and a later one shares only the first", async () => {
  const computed: number[] = [];
  const sequence = new SharedSequence<number>(10, 3, async (index) => computed.push(index) && index);
  async function read(pauses: number, most = 10) {
    const items: number[] = [];
    for await (const item of sequence.read()) {
      for (const _ of range(pauses)) await setImmediate();
      if (items.push(item) === most) break;
    }
    return items;
  }
  expect(await Promise.all([read(0), read(2), read(5, 4)])).toEqual([range(10), range(10), range(4)]);
  expect(computed.splice(0)).toEqual(range(10));
  expect([await read(0), computed]).toEqual([range(10), range(10).slice(3)]);
});
