import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kampff, preloading } from "../support/cli.ts";
import { ESSAY } from "../support/data.ts";
import { jsonLines, scratch } from "../support/scratch.ts";
import { listen } from "../support/server.ts";
import { syntheticTexts } from "../support/synthetic.ts";
import { falsePositiveRate, TINY } from "../support/tiny.ts";

const TRAIN = ["train", "config.json", "--data", "data.jsonl", "--out", "model"];

const trainingFolder = () =>
  scratch({
    "data.jsonl": jsonLines(syntheticTexts(200)),
    "config.json": JSON.stringify({ ...TINY["tfidf-pca"], falsePositiveRate }),
  });

/** A failure whose only message is the last line. */
const failure = (cause: string) => ({
  status: 2,
  stdout: "",
  stderr: expect.stringMatching(`^((?!kampff:| +at ).*\n)*kampff: .*${cause}.*\n$`),
});

test("a kill in mid-save leaves nothing that loads, and the next run does not fit again", async () => {
  const cwd = trainingFolder();
  const env = preloading(`import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    fs.renameSync = (from, to) => (to.endsWith("model.json") ? process.kill(process.pid, "SIGKILL") : renameSync(from, to));
    syncBuiltinESMExports();`);
  expect(await kampff(TRAIN, { cwd, env })).toMatchObject({ status: null, stderr: expect.stringContaining("Fitting") });
  const left = readdirSync(cwd).filter((name) => name.startsWith("model"));
  expect(left).toHaveLength(2);
  for (const name of left)
    expect(await kampff(["detect", "--model", name], { cwd, input: ESSAY })).toMatchObject(
      failure("cannot read model.json"),
    );
  expect(await kampff(TRAIN, { cwd })).toMatchObject({ status: 0, stderr: expect.not.stringContaining("Fitting") });
  expect((await kampff(["detect", "--model", "model"], { cwd, input: ESSAY })).status).toBe(0);
});

// A limit on the size of files makes a write fail part-way, as a full disk does.
test("a model that cannot be written gives one message and no folder", async () => {
  const cwd = trainingFolder();
  expect(await kampff(TRAIN, { cwd, shell: "ulimit -f 1" })).toMatchObject(
    failure("cannot save the model: file too large"),
  );
  expect(readdirSync(cwd).sort()).toEqual(["config.json", "data.jsonl", "model.partial"]);
});

test("a cache that cannot be written only costs time", async () => {
  const command = ["detect", "--json", "--model", "coherence"];
  const { stdout } = await kampff(command, { input: ESSAY });
  const env = { KAMPFF_CACHE: scratch() };
  expect(await kampff(command, { input: ESSAY, env, shell: "ulimit -f 0" })).toEqual({ status: 0, stdout, stderr: "" });
});

test.skipIf(!existsSync("/dev/full"))("results that go to a full disk give one message", async () => {
  expect(await kampff(["detect", "--model", "tfidf-pca"], { input: ESSAY, shell: "exec >/dev/full" })).toMatchObject(
    failure("no space left"),
  );
});

async function closedAddress() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `http://127.0.0.1:${port}`;
}

test.each([
  ["down", closedAddress, "ECONNREFUSED|refused"],
  ["failing", () => listen((_, response) => response.writeHead(503).end()), "the server answered 503"],
  ["silent", () => listen(() => {}), "no answer for 1 seconds"],
])("a Hub that is %s gives one message", async (_, start, cause) => {
  const env = {
    HF_ENDPOINT: await start(),
    HF_HUB_CACHE: join(scratch(), "hub"),
    HF_HUB_DOWNLOAD_TIMEOUT: "1",
    HF_HUB_OFFLINE: "",
  };
  expect(await kampff(["detect"], { env, input: ESSAY })).toMatchObject(failure(`(${cause})`));
});
