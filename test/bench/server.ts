import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type Result, range } from "@kampff/core";
import { kampffCommand } from "./measure.ts";

export interface Service {
  /** What `ready` matched. */
  found: string;
  /** Resident memory. */
  megabytes(): number;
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
  const megabytes = (): number => Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1000;
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      const match = ready.exec(String(text));
      if (match) resolve({ found: match[1], megabytes, stop });
    });
    child.on("exit", () => reject(new Error(`${args.join(" ")} ended`)));
  });
}

export async function withServer<Value>(
  use: (detect: (texts: string[]) => Promise<Result[]>, server: Service) => Promise<Value>,
): Promise<Value> {
  const server = await startService(["serve", "--port", "0"], /Listening on (\S+)/);
  return use(async (texts) => {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ texts }) };
    const response = await fetch(`${server.found}/api/detect`, init);
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { results: Result[] }).results;
  }, server).finally(server.stop);
}

/** Each client takes the next item when it is done with its last. */
export async function asClients<Item>(
  count: number,
  items: readonly Item[],
  use: (item: Item) => Promise<unknown>,
): Promise<void> {
  const waiting = items.values();
  await Promise.all(
    range(count).map(async () => {
      for (const item of waiting) await use(item);
    }),
  );
}
