import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { kampff, parseLines, startKampff, startService } from "../support/cli.ts";
import { ESSAY } from "../support/data.ts";
import { startRedis } from "../support/redis.ts";
import { jsonLines, scratch } from "../support/scratch.ts";
import { syntheticTexts } from "../support/synthetic.ts";
import { TINY } from "../support/tiny.ts";

const LITE = ["--model", "lite"];

async function openQueue() {
  const { url, stop } = await startRedis();
  const redis = new Redis(url);
  onTestFinished(() => {
    redis.disconnect();
    stop();
  });
  // Each has a folder and a cache of its own, as on another machine.
  const startWorker = (...options: string[]) =>
    startService(["worker", "--queue", url, "--threads", "1", ...options], /Taking jobs/, {
      cwd: scratch(),
      env: { KAMPFF_CACHE: scratch() },
    });
  return { queue: ["--queue", url], redis, startWorker };
}

test("results equal a local run's, in order and once each, when a worker is killed in mid-job", async () => {
  const { queue, redis, startWorker } = await openQueue();
  const texts = syntheticTexts(300).map((one, index) => ({ ...one, text: `${one.text} ${ESSAY.repeat(index % 4)}` }));
  const cwd = scratch({ "texts.jsonl": jsonLines(texts) });
  const command = ["detect", "--json", ...LITE, "texts.jsonl"];
  const doomed = await startWorker(...LITE);
  const client = startKampff([...command, ...queue], { cwd });
  await expect
    .poll(() => redis.llen("bull:kampff-detect-1:active"), { timeout: 30_000, interval: 5 })
    .toBeGreaterThan(0);
  doomed.child.kill("SIGKILL");
  await doomed.ended;
  expect(await redis.llen("bull:kampff-detect-1:active")).toBeGreaterThan(0);

  const survivor = await startWorker(...LITE);
  const [remote, local] = [await client.ended, await kampff(command, { cwd })];
  expect(parseLines(local.stdout)).toHaveLength(300);
  expect([remote.status, remote.stdout]).toEqual([0, local.stdout]);
  // No job, and so no text, is left on the server.
  expect(await redis.keys("bull:kampff-detect-1:*-*-*-*")).toEqual([]);

  const evaluate = async (...options: string[]) =>
    (await kampff(["evaluate", "--json", ...LITE, "--sample", "60", "texts.jsonl", ...options], { cwd })).stdout;
  expect(JSON.parse(await evaluate(...queue))).toEqual(JSON.parse(await evaluate()));
  survivor.child.kill("SIGTERM");
  expect((await survivor.ended).status).toBe(0);
});

test("a worker with a different model refuses the job", async () => {
  const { queue, startWorker } = await openQueue();
  await startWorker("--model", "tfidf-pca");
  expect(await kampff(["detect", ...LITE, ...queue], { input: ESSAY })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("refused a job for a different model"),
  });
});

test("an ablation on two workers gives a local one's figures and models, and is not sent twice", async () => {
  const { queue, redis, startWorker } = await openQueue();
  const workers = await Promise.all([startWorker(...LITE), startWorker(...LITE)]);
  const config = { base: TINY["tfidf-pca"], grid: { "terms.maxTerms": [3, 20] } };
  const cwd = scratch({ "data.jsonl": jsonLines(syntheticTexts(200)), "study.json": JSON.stringify(config) });
  const ablate = async (out: string, ...options: string[]) =>
    JSON.parse(
      (await kampff(["ablate", "study.json", "--data", "data.jsonl", "--json", "--out", out, ...options], { cwd }))
        .stdout,
    );
  const remote = await ablate("remote", ...queue);
  expect(remote).toEqual(await ablate("local"));
  const files = (out: string) => readdirSync(join(cwd, out, "models"), { recursive: true }).sort();
  expect(files("remote")).toEqual(files("local"));
  expect(await redis.keys("kampff-data:*")).toEqual([]);
  for (const { child } of workers) child.kill("SIGKILL");
  expect(await ablate("remote", ...queue)).toEqual(remote);
});

test("a queue that is not there gives one line, without its password", async () => {
  const { url, stop } = await startRedis();
  stop();
  await expect
    .poll(() => kampff(["worker", ...LITE, "--queue", url.replace("//", "//:secret@")]), { timeout: 30_000 })
    .toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`^kampff: cannot use the queue at ${url}: .*ECONNREFUSED.*\n$`)),
    });
});
