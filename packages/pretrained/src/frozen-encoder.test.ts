import { readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Document, range, sum } from "@kampff/core";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { ESSAY } from "../../../test/support/data.ts";
import { largestError } from "../../../test/support/reference.ts";
import { scratch } from "../../../test/support/scratch.ts";
import { checkpointFiles } from "./checkpoint-files.ts";
import { FrozenEncoder, ROBERTA_BASE, SHARED_ENCODER, StateCache, windowsOver } from "./index.ts";

async function open(settings = {}, options = {}) {
  const encoder = await FrozenEncoder.open({ ...SHARED_ENCODER, frozenLayers: 1, ...settings }, options);
  onTestFinished(() => encoder.close());
  return encoder;
}

async function readAll(encoder: FrozenEncoder, document: Document) {
  const all = [];
  for await (const { states } of encoder.read(document)) all.push(states);
  return all;
}

test("windows cover every token, within their size and with exactly the overlap asked for", () => {
  fc.assert(
    fc.property(fc.nat(3000), fc.integer({ min: 1, max: 300 }), fc.nat(200), (count, stride, overlap) => {
      const windows = windowsOver(count, { size: stride + overlap, overlap });
      const lengths = windows.map(({ start, end }) => end - start);
      expect([windows[0].start, windows.at(-1).end]).toEqual([0, count]);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(Math.min(stride + overlap, Math.min(...lengths) + 1));
      expect(windows.slice(1).map(({ start }, index) => windows[index].end - start)).toEqual(
        Array(windows.length - 1).fill(overlap),
      );
    }),
    { seed: 1 },
  );
});

test("a long text is read to its last token, and once only by encoders that agree", async () => {
  const [first, second] = [await open(), await open()];
  const document = new Document(ESSAY.repeat(4));
  const windows = await readAll(first, document);
  expect(sum(windows.map(({ shape }) => shape[0] - 2))).toBe(
    (await document.get(first.checkpoint.tokeniser.tokens)).length,
  );
  expect(windows.length).toBeGreaterThan(2);
  expect((await readAll(second, document))[1]).toBe(windows[1]);
  expect((await readAll(await open({ precision: "fp32" }), document))[1]).not.toBe(windows[1]);
});

test("a local folder serves as the checkpoint only if it holds what the model was trained on", async () => {
  const folder = scratch();
  const files = await checkpointFiles(ROBERTA_BASE);
  await expect(open({}, { checkpoint: folder })).rejects.toThrow("needs config.json");
  for (const [name, path] of [
    ["config.json", files.config],
    ["tokenizer.json", files.tokenizer],
    ["model.safetensors", files.weights[0]],
  ]) {
    symlinkSync(path, join(folder, name));
  }
  const hub = await open();
  const trainedOn = hub.checkpoint.record;
  expect((await open({}, { checkpoint: folder, trainedOn })).identity).toBe(hub.identity);
  const other = { ...trainedOn, sha256: { ...trainedOn.sha256, "encoder.layer.0.output.dense.bias": "0" } };
  await expect(open({}, { checkpoint: folder, trainedOn: other })).rejects.toThrow(
    "output.dense.bias is not what the model was trained on",
  );
});

test("impossible settings are refused", async () => {
  await expect(open({ frozenLayers: 13 })).rejects.toThrow("has 12 layers");
  await expect(open({ window: { size: 511, overlap: 0 } })).rejects.toThrow("at most 510");
  await expect(open({ checkpoint: "owner/name@main" })).rejects.toThrow("full commit hash");
});

test("cached states equal fresh ones, and the cache stays under its cap across runs", async () => {
  const encoder = await open();
  const folder = scratch();
  vi.stubEnv("KAMPFF_CACHE", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const encode = vi.spyOn(encoder, "encode");
  for (const run of [100, 200]) {
    const cache = new StateCache(encoder, 25_000);
    const windows = range(5).map((index) => Int32Array.of(run + index, 7, 8));
    const misses = await Promise.all(windows.map((window) => cache.encode(window)));
    encode.mockClear();
    expect(await cache.encode(windows[0])).toEqual(misses[0]);
    expect(encode).not.toHaveBeenCalled();
    expect(largestError(misses[0].data, (await encoder.encode(windows[0])).data)).toBeLessThan(1e-3);
    expect(
      sum(readdirSync(join(folder, "states-1")).map((name) => statSync(join(folder, "states-1", name)).size)),
    ).toBeLessThan(25_000);
  }
});
