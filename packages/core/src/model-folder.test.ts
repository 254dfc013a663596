import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/scratch.ts";
import { readModelFolder, vector, writeModelFolder } from "./index.ts";

const manifest = {
  kind: "toy",
  config: { size: 1 },
  normaliserVersion: 1,
  data: { fingerprint: "f", texts: 2, sources: [] },
  run: "r",
  calibration: {
    slope: 1,
    intercept: 0,
    layouts: [[{ fromWords: 0, rates: [0.01], logits: [2] }]],
    guarantee: "confidence",
    humanBelow: -2,
    falsePositiveRate: 0.01,
    humanTexts: 1,
    machineTexts: 1,
  },
};
// The odd length leaves the next array unaligned in the file.
const arrays = { bytes: vector(Int8Array.of(1, -2, 3)), matrix: { shape: [2, 1], data: Float32Array.of(0.5, -1) } };

async function saved() {
  const folder = join(scratch(), "model");
  await writeModelFolder(folder, manifest, arrays);
  return folder;
}

test("a saved model reads back whole", async () => {
  expect(await readModelFolder(await saved())).toMatchObject({ manifest: { formatVersion: 2, ...manifest }, arrays });
});

test("saving never replaces a folder's contents, and leaves nothing behind", async () => {
  const parent = scratch({ "model/notes.txt": "mine" });
  await expect(writeModelFolder(join(parent, "model"), manifest, arrays)).rejects.toThrow("cannot save the model");
  expect(readdirSync(parent, { recursive: true })).toEqual(["model", "model/notes.txt"]);
});

const edit = (from, to) => (folder) =>
  writeFileSync(join(folder, "model.json"), readFileSync(join(folder, "model.json"), "utf8").replace(from, to));

test.each([
  ["cut-off weights", (folder) => truncateSync(join(folder, "weights.safetensors"), 20), "cut short or altered"],
  ["a cut-off manifest", (folder) => truncateSync(join(folder, "model.json"), 20), "cannot read model.json"],
  ["a newer format", edit('"formatVersion": 2', '"formatVersion": 99'), "format 99 is newer"],
  ["a missing field", edit('"slope"', '"slant"'), "calibration.slope"],
])("%s is refused with its cause", async (_, damage, message) => {
  const folder = await saved();
  damage(folder);
  await expect(readModelFolder(folder)).rejects.toThrow(message);
});

test.each([2, null])("format 1's single threshold, %s, becomes a band", async (machineAbove) => {
  const folder = await saved();
  const { layouts, guarantee: _, ...shared } = manifest.calibration;
  const old = {
    ...(await readModelFolder(folder)).manifest,
    formatVersion: 1,
    calibration: { ...shared, machineAbove },
  };
  writeFileSync(join(folder, "model.json"), JSON.stringify(old));
  expect((await readModelFolder(folder)).manifest.calibration).toEqual({
    ...manifest.calibration,
    layouts: machineAbove ? layouts : [],
  });
});
