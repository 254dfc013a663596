import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "./data.ts";

export function startKampff(args: string[], options: { cwd?: string; env?: object } = {}) {
  const env = { ...process.env, ...options.env };
  const child = spawn(process.execPath, [join(ROOT, "apps/cli/dist/main.js"), ...args], {
    cwd: options.cwd ?? ROOT,
    env,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export function kampff(args: string[], options: { cwd?: string; env?: object; input?: string | Buffer } = {}) {
  const { child, ended } = startKampff(args, options);
  child.stdin.end(options.input);
  return ended;
}

export const parseLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A command that runs until the test ends. It is given back once it has said `ready`, with what that matched. */
export async function startService(args: string[], ready: RegExp, options: { cwd?: string; env?: object } = {}) {
  const service = startKampff(args, options);
  onTestFinished(() => void service.child.kill("SIGKILL"));
  await expect.poll(() => service.output.stderr, { timeout: 60_000 }).toMatch(ready);
  return { ...service, found: ready.exec(service.output.stderr)[1] };
}

export async function startServer(args: string[] = [], env = {}) {
  const { found: url, ...server } = await startService(["serve", "--port", "0", ...args], /Listening on (\S+)/, {
    env,
  });
  return { url, ...server };
}
