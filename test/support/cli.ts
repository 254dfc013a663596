import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "./data.ts";

/** `shell` is run first in the same process, to set a limit or send a stream elsewhere. */
type Options = { cwd?: string; env?: object; shell?: string };

export function startKampff(args: string[], options: Options = {}) {
  const env = { ...process.env, ...options.env };
  const [program, ...rest] = [
    ...(options.shell ? ["sh", "-c", `${options.shell}; exec "$@"`, "sh"] : []),
    process.execPath,
    join(ROOT, "apps/cli/dist/main.js"),
    ...args,
  ];
  const child = spawn(program, rest, { cwd: options.cwd ?? ROOT, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export function kampff(args: string[], options: Options & { input?: string | Buffer } = {}) {
  const { child, ended } = startKampff(args, options);
  child.stdin.end(options.input);
  return ended;
}

/** The environment in which Node runs `code` before the command. */
export const preloading = (code: string) => ({
  NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(code)}`,
});

/** Runs a command, and adds the most memory that its process held. */
export async function kampffWithPeak(args: string[], options: Options = {}) {
  const env = preloading(`import { isMainThread } from "node:worker_threads";
    if (isMainThread) process.on("exit", () => process.stderr.write("peak " + process.resourceUsage().maxRSS));`);
  const result = await kampff(args, { ...options, env });
  const [, stderr, kilobytes] = /^(.*)peak (\d+)$/s.exec(result.stderr);
  return { ...result, stderr, megabytes: (1.024 * kilobytes) / 1000 };
}

export const parseLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A command that runs until the test ends. It is given back once it has said `ready`, with what that matched. */
export async function startService(args: string[], ready: RegExp, options: Options = {}) {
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
