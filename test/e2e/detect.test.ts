import { once } from "node:events";
import { cpSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { range } from "@kampff/core";
import { expect, test } from "vitest";
import { kampff, parseLines, startKampff } from "../support/cli.ts";
import { ESSAY, ROOT, STORY } from "../support/data.ts";
import { jsonLines, scratch } from "../support/scratch.ts";

const QUICK = ["--model", "tfidf-pca"];

test("the examples give a readable table", async () => {
  const { status, stdout, stderr } = await kampff(["detect", "examples"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^VERDICT +SCORE +WORDS +TEXT\nmachine +[01]\.\d{3} +\d+ +examples\/model-written-essay.txt\n/,
  );
  expect(stdout).toMatch(/unsupported +- +5 +model-written-fragment +\(too short: 5 of the 25 words needed\)/);
});

test("--json prints the documented fields, for a file and for standard input alike", async () => {
  const [file, piped, empty] = parseLines(
    (
      await kampff(
        ["detect", "--json", "examples/model-written-essay.txt", "-", join(scratch({ "empty.txt": "" }), "empty.txt")],
        { input: ESSAY },
      )
    ).stdout,
  );
  expect(Object.keys(file)).toEqual(["id", "verdict", "score", "words", "members"]);
  expect(Object.keys(file.members)).toEqual(["roberta-lora", "dependency-gnn", "coherence", "tfidf-pca"]);
  expect(piped).toEqual({ ...file, id: "stdin" });
  expect(empty).toMatchObject({ verdict: "unsupported", score: null, words: 0, reason: "empty" });
});

test("bad files and lines are named, the other texts are scored in order, and the status is 1", async () => {
  const cwd = scratch({
    "a.jsonl": `${jsonLines([{ id: "first", text: ESSAY }])}oops\n${jsonLines([{ id: 3, text: STORY }])}`,
  });
  const { status, stdout, stderr } = await kampff(["detect", "--json", ...QUICK, "absent.txt", "a.jsonl"], { cwd });
  expect(status).toBe(1);
  expect(parseLines(stdout).map(({ id }) => id)).toEqual(["first", 3]);
  expect(stderr).toMatch(/^kampff: absent.txt: no such file or directory\nkampff: a.jsonl:2: not valid JSON.*\n$/);
});

test("a table with no rows is remarked on", async () => {
  const cwd = scratch({ "none.csv": "id,text\n" });
  expect(await kampff(["detect", ...QUICK, "none.csv"], { cwd })).toEqual({
    status: 0,
    stdout: "",
    stderr: "kampff: the input holds no texts\n",
  });
});

test("an id cannot steer the terminal", async () => {
  const { stdout } = await kampff(["detect", ...QUICK], { input: jsonLines([{ id: "a\u001b[2J\nb", text: ESSAY }]) });
  expect(stdout).toContain("a\\u001b[2J\\u000ab");
});

test("a line is answered while the pipe is still open", async () => {
  const { child, output, ended } = startKampff(["detect", "--json", ...QUICK, "-"]);
  child.stdin.write(jsonLines([{ id: "early", text: ESSAY }]));
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('"early"');
  child.stdin.end();
  expect((await ended).status).toBe(0);
});

test("when the reader goes away, busy threads end quietly", async () => {
  const cwd = scratch({ "many.jsonl": jsonLines(range(2000).map((id) => ({ id, text: ESSAY }))) });
  const { child, ended } = startKampff(["detect", "--threads", "2", "many.jsonl"], { cwd });
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("a model that cannot be used gives one line and status 2", async () => {
  const cwd = scratch();
  cpSync(join(ROOT, "packages/tfidf-pca/model"), join(cwd, "cut"), { recursive: true });
  truncateSync(join(cwd, "cut/weights.safetensors"), 1000);
  const offline = { HF_HUB_CACHE: join(cwd, "hub"), HF_HUB_OFFLINE: "1" };
  const run = (model: string) => kampff(["detect", "--model", model], { cwd, env: offline, input: ESSAY });
  for (const [model, message] of [
    ["cut", "cut short or altered"],
    ["nonesuch", "neither a folder nor a preset"],
    ["default", "HF_HUB_OFFLINE is set"],
  ]) {
    expect(await run(model)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`^kampff: .*${message}.*\n$`)),
    });
  }
  expect(await run("lite")).toMatchObject({ status: 0, stderr: "" });
});

test("evaluate counts an unsupported text and scores it 0.5", async () => {
  const cwd = scratch({
    "set.jsonl": jsonLines([
      { text: ESSAY, label: 1 },
      { text: "Hi.", label: 0 },
    ]),
  });
  const { pan, figures, ...counts } = JSON.parse(
    (await kampff(["evaluate", "--json", ...QUICK, "set.jsonl"], { cwd })).stdout,
  );
  expect(counts).toMatchObject({ texts: 2, human: 1, machine: 1, unsupported: 1 });
  expect([figures.auroc.value, figures.accuracy.value, pan["c@1"]]).toEqual([1, 0.5, 0.75]);
});
