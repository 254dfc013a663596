import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** A real Redis server on a free loopback port, which saves nothing. */
export async function startRedis(): Promise<{ url: string; stop(): void }> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""]);
  await new Promise<void>((resolve, reject) => {
    server.stdout.on("data", (text) => String(text).includes("Ready to accept") && resolve());
    server.on("error", reject).on("exit", () => reject(new Error("redis-server did not start")));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => void server.kill() };
}
