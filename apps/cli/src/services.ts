import { stderrReporter } from "@kampff/core";
import { type Command, InvalidArgumentError } from "commander";
import { readNamedModel } from "kampff";
import { type ModelOptions, queueOption, wholeNumber, withModelOptions } from "./options.ts";

/** Waits for SIGTERM or SIGINT, and then lets the work under way finish. A second signal ends the process at once. */
async function runUntilStopped(service: { close(): Promise<void> }): Promise<void> {
  await new Promise<void>((resolve) => {
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
  stderrReporter.note("Finishing the work under way");
  await service.close();
}

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(value);
}

export function serveCommand(program: Command): void {
  withModelOptions(program.command("serve"))
    .description("run the HTTP API and the web page")
    .option("--host <address>", "where to listen; any address but loopback needs a token in KAMPFF_TOKEN", "127.0.0.1")
    .option("--port <number>", "0 takes any free port", port, 8742)
    .option("--allow-host <names...>", "further names by which the server is reached")
    .option("--max-requests <count>", "requests under way or waiting, past which the answer is 429", wholeNumber)
    .action(
      async (options: ModelOptions & { host: string; port: number; allowHost?: string[]; maxRequests?: number }) => {
        const { serve } = await import("@kampff/web");
        const server = await serve({
          ...options,
          allowedHosts: options.allowHost,
          token: process.env.KAMPFF_TOKEN || undefined,
        });
        stderrReporter.note(`Listening on ${server.url}`);
        await runUntilStopped(server);
      },
    );
}

export function workerCommand(program: Command): void {
  withModelOptions(program.command("worker"))
    .description("take jobs from a queue")
    .addOption(queueOption("a Valkey or Redis server, as redis://host:port").makeOptionMandatory())
    .action(async ({ queue, model, ...options }: ModelOptions & { queue: string }) => {
      const { startWorker } = await import("@kampff/worker");
      await runUntilStopped(await startWorker(queue, await readNamedModel(model, options), options));
    });
}
