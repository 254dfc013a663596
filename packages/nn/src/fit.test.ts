import { join } from "node:path";
import { range, silentReporter, streamReporter, vector } from "@kampff/core";
import { expect, test, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.ts";
import * as nn from "./index.ts";

const points = range(40).map((index) => ({ x: index / 20 - 1, y: 3 * (index / 20 - 1) + 1 }));

function line(config = {}, extra = {}): nn.FitOptions<{ x: number; y: number }> {
  return {
    parameters: { slope: nn.filled([1], 0), offset: nn.filled([1], 0) },
    loss({ slope, offset }) {
      const error = nn.subtract(nn.add(nn.multiply(slope, nn.input("x", [1])), offset), nn.input("y", [1]));
      return nn.multiply(error, error);
    },
    feed: (batch) => batch.map(({ x, y }) => ({ x: vector(Float32Array.of(x)), y: vector(Float32Array.of(y)) })),
    train: points,
    validation: points,
    config: {
      epochs: 20,
      batchSize: 8,
      rate: 0.2,
      schedule: "cosine",
      warmup: 0.1,
      weightDecay: 0,
      clipNorm: 1,
      validateEvery: 5,
      patience: null,
      keep: "last",
      ...config,
    },
    seed: 1,
    reporter: silentReporter,
    ...extra,
  };
}

test("it finds a line, and the seed alone decides the path", async () => {
  const { parameters } = await nn.fit(line());
  expect([parameters.slope.data[0], parameters.offset.data[0]]).toEqual([expect.closeTo(3, 1), expect.closeTo(1, 1)]);
  expect((await nn.fit(line())).parameters).toEqual(parameters);
  expect((await nn.fit(line({}, { seed: 2 }))).parameters).not.toEqual(parameters);
});

test("a run that is broken off in mid-epoch resumes to the same weights, without redoing steps", async () => {
  const saving = { checkpointFile: join(scratch(), "state"), checkpointSeconds: 0, validation: [] };
  let batches = 0;
  const feed = (batch) => {
    if (++batches === 38) throw new Error("power cut");
    return line().feed(batch);
  };
  await expect(nn.fit(line({}, { ...saving, feed }))).rejects.toThrow("power cut");
  const resumed = await nn.fit(line({}, { ...saving, feed }));
  // 100 steps, the feed that failed, and the one that was made ahead of it.
  expect(batches).toBe(102);
  expect(resumed.parameters).toEqual((await nn.fit(line())).parameters);
});

test("it stops when validation no longer improves, and keeps the best weights", async () => {
  const validation = points.map(({ x }) => ({ x, y: x + 1 }));
  const { parameters, steps } = await nn.fit(
    line({ patience: 3, keep: "best", validateEvery: 1, rate: 0.1 }, { validation }),
  );
  expect(steps).toBeLessThan(40);
  expect(parameters.slope.data[0]).toBeCloseTo(1, 0);
});

test("a loss that is not finite ends the run", async () => {
  await expect(nn.fit(line({}, { train: [{ x: 1, y: Number.NaN }] }))).rejects.toThrow("diverged at step 1");
});

test("the rate warms up and then follows its schedule", () => {
  const rates = (schedule) => range(6).map((step) => nn.rateAt(step, 6, { rate: 4, schedule, warmup: 0.34 }));
  expect(rates("linear")).toEqual([2, 4, 4, 3, 2, 1]);
  expect(rates("constant")).toEqual([2, 4, 4, 4, 4, 4]);
  expect(rates("cosine")[4]).toBeCloseTo(2);
});

test("time left counts only the work done since resuming", () => {
  vi.useFakeTimers();
  const write = vi.fn();
  const task = streamReporter({ write }).task("Training", 100, 50);
  vi.advanceTimersByTime(20_000);
  task.update(60);
  vi.useRealTimers();
  expect(write).toHaveBeenLastCalledWith("  [############--------] 60%  1m 20s left\n");
});

test("averaged weights are the mean of those after each step of the last half", async () => {
  const run = async (epochs: number, keep: string) =>
    (await nn.fit(line({ epochs, keep, batchSize: 40, schedule: "constant", warmup: 0 }))).parameters.slope.data[0];
  expect(await run(4, "average")).toBeCloseTo(((await run(3, "last")) + (await run(4, "last"))) / 2, 5);
});

test("partners stay in one batch", async () => {
  const batches = [];
  const pairOf = (point) => points.indexOf(point) >> 1;
  await nn.fit(
    line({ epochs: 1 }, { pairOf, validation: [], feed: (batch) => batches.push(batch) && line().feed(batch) }),
  );
  expect(batches.map((batch) => new Set(batch.map(pairOf)).size)).toEqual([4, 4, 4, 4, 4]);
});
