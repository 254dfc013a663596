import { setTimeout } from "node:timers/promises";
import { range } from "@kampff/core";
import { expect, test, vi } from "vitest";
import { sharing } from "./sharing.ts";

const at = (place) => async (task) => {
  await setTimeout(20);
  if (task === 30) throw new Error("failed");
  return { task, place };
};

test("one task at a time never starts the workers", async () => {
  const start = vi.fn();
  const run = sharing(at("here"), { count: 1, run: at("away"), start });
  for (const task of range(10)) expect(await run(task)).toEqual({ task, place: "here" });
  expect(start).not.toHaveBeenCalled();
});

test("a long job is shared, and a task that fails costs no other", async () => {
  const run = sharing(at("here"), { count: 2, run: at("away"), start: () => setTimeout(1) });
  const results = await Promise.allSettled(range(40).map(run));
  expect(results.map(({ value, reason }) => value?.task ?? reason.message)).toEqual(range(40).with(30, "failed"));
  expect(results.map(({ value }) => value?.place)).toEqual(expect.arrayContaining(["here", "away"]));
});

test("workers that cannot start cost only time", async () => {
  const start = vi.fn(() => Promise.reject(new Error("gone")));
  const run = sharing(at("here"), { count: 1, run: at("away"), start });
  expect(await Promise.all(range(15).map(run))).toEqual(range(15).map((task) => ({ task, place: "here" })));
  expect(start).toHaveBeenCalledOnce();
});
