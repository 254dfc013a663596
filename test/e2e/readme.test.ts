import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/data.ts";
import { scratch } from "../support/scratch.ts";
import { freshRepository, shell, USER_ENVIRONMENT } from "../support/shell.ts";

const README = readFileSync(join(ROOT, "README.md"), "utf8");
const blocks = (language: string) =>
  [...README.matchAll(/^```(\w*)\n(.*?)^```/gms)].filter((block) => block[1] === language).map((block) => block[2]);

async function expectPage(command: string, cwd: string) {
  const server = spawn(command, { cwd, env: USER_ENVIRONMENT, shell: "bash", detached: true, stdio: "ignore" });
  try {
    const page = async () => (await fetch(/http:\S+/.exec(command)[0])).text();
    await expect.poll(page, { timeout: 60_000 }).toContain("<title>Kampff</title>");
  } finally {
    process.kill(-server.pid, "SIGKILL");
  }
}

/** Scores may differ in the last place between processors. */
function rowsOf(table: string, score: (value: number) => unknown) {
  return table
    .trim()
    .split("\n")
    .map((line) => line.split(/ {2,}/).map((cell) => (/^\d\.\d+$/.test(cell) ? score(Number(cell)) : cell)));
}

test("every command and sample in the README runs as written, in a fresh clone", { timeout: 800_000 }, async () => {
  const parent = scratch();
  const clone = await freshRepository(join(parent, "kampff"));
  const printed = new Map<string, string>();
  // `npm test` is what is running now.
  for (const command of blocks("sh")
    .join("")
    .trim()
    .split("\n")
    .filter((line) => line !== "npm test")) {
    if (command.includes(" serve ")) await expectPage(command, clone);
    else printed.set(command, await shell(command, clone));
  }

  const shown = rowsOf(blocks("")[0], (value) => expect.closeTo(value, 1.5));
  for (const command of ["npm start -- detect examples", "../my-app/node_modules/.bin/kampff detect examples"])
    expect(rowsOf(/VERDICT.*/s.exec(printed.get(command))[0], Number), command).toEqual(shown);
  expect(readFileSync(join(clone, "report.html"), "utf8")).toMatch(/^<!doctype html>.*data-shade.*<\/html>\n$/s);

  for (const sample of blocks("js")) {
    writeFileSync(join(parent, "my-app/sample.mjs"), sample);
    expect(await shell("node sample.mjs", join(parent, "my-app"))).toBe(/\/\/ (.*\n)$/.exec(sample)[1]);
  }
});
