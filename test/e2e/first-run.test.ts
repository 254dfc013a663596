import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { checkpointFiles, ROBERTA_BASE } from "@kampff/pretrained";
import { expect, test } from "vitest";
import { kampff, startKampff } from "../support/cli.ts";
import { ESSAY } from "../support/data.ts";
import { scratch } from "../support/scratch.ts";
import { listen } from "../support/server.ts";

/** A Hub with RoBERTa-base, which counts what it sends. `shift` makes it send the wrong part of the weights. */
async function startHub(shift = 0) {
  const folder = dirname((await checkpointFiles(ROBERTA_BASE)).config);
  const hub = { sent: 0, url: "" };
  hub.url = await listen(async ({ url, method, headers }, response) => {
    const file = join(folder, basename(url));
    const { size } = statSync(file);
    const isWeights = file.endsWith(".safetensors");
    const hash = isWeights
      ? "0".repeat(64)
      : createHash("sha256")
          .update(await text(createReadStream(file)))
          .digest("hex");
    if (method === "HEAD") return void response.writeHead(200, { etag: `"${hash}"`, "content-length": size }).end();
    const [start, end] = headers.range.match(/\d+/g).map(Number);
    const offset = isWeights && start > 0 ? shift : 0;
    hub.sent += end + 1 - start;
    createReadStream(file, { start: start + offset, end: end + offset }).pipe(response.writeHead(206));
  });
  return hub;
}

const DETECT = ["detect", "--json"];

test("a first run fetches under 300 MB, keeps what it had when it is killed, and then needs no network", async () => {
  const hub = await startHub();
  const env = { HF_ENDPOINT: hub.url, HF_HUB_CACHE: scratch() };
  const killed = startKampff(DETECT, { env });
  await expect.poll(() => hub.sent, { timeout: 60_000, interval: 1 }).toBeGreaterThan(170e6);
  killed.child.kill("SIGKILL");
  await killed.ended;
  const expected = (await kampff(DETECT, { input: ESSAY })).stdout;
  expect(await kampff(DETECT, { env, input: ESSAY })).toMatchObject({ status: 0, stdout: expected });
  expect(hub.sent).toBeLessThan(300e6);
  expect(await kampff(DETECT, { env: { ...env, HF_HUB_OFFLINE: "1" }, input: ESSAY })).toEqual({
    status: 0,
    stdout: expected,
    stderr: "",
  });
});

test("two processes can fill the same caches at once", async () => {
  const env = { HF_ENDPOINT: (await startHub()).url, HF_HUB_CACHE: scratch(), KAMPFF_CACHE: scratch() };
  const run = () => kampff(DETECT, { env, input: ESSAY });
  const expected = { status: 0, stdout: (await kampff(DETECT, { input: ESSAY })).stdout };
  expect([...(await Promise.all([run(), run()])), await run()]).toMatchObject([expected, expected, expected]);
});

test("a download that cannot be written gives one message", async () => {
  const env = { HF_ENDPOINT: (await startHub()).url, HF_HUB_CACHE: scratch() };
  expect(await kampff(DETECT, { env, input: ESSAY, shell: "ulimit -f 10000" })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/\nkampff: .*cannot write .*file too large.*\n$/),
  });
});

test("a tensor that is not the model's is refused", async () => {
  const env = { HF_ENDPOINT: (await startHub(4)).url, HF_HUB_CACHE: scratch() };
  expect(await kampff(DETECT, { env, input: ESSAY })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("is not what the model was trained on"),
  });
});
