import { spawn } from "node:child_process";
import { once } from "node:events";
import { kampffCommand } from "./measure.ts";

export interface Service {
  /** What `ready` matched. */
  found: string;
  stop(): Promise<unknown>;
}

/** Starts a command, and resolves once it has said `ready`. */
export function startService(args: readonly string[], ready: RegExp): Promise<Service> {
  const [program, ...rest] = kampffCommand(...args);
  const child = spawn(program, rest, { stdio: ["ignore", "ignore", "pipe"] });
  const stop = (): Promise<unknown> => {
    child.kill();
    return once(child, "exit");
  };
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      const match = ready.exec(String(text));
      if (match) resolve({ found: match[1], stop });
    });
    child.on("exit", () => reject(new Error(`${args.join(" ")} ended`)));
  });
}

export async function withServer<Value>(
  options: readonly string[],
  use: (detect: (request: { texts: string[] }) => Promise<unknown>) => Promise<Value>,
): Promise<Value> {
  const { found: url, stop } = await startService(["serve", "--port", "0", ...options], /Listening on (\S+)/);
  return use(async (request) => {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
    const response = await fetch(`${url}/api/detect`, init);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }).finally(stop);
}
