import { KampffError, Lazy } from "@kampff/core";
import type { Piscina } from "piscina";

/** An error loses its class between threads, so one that is meant for the user travels as a message. */
type Reply<Value> = { value: Value } | { problem: string };

/** Makes a function into the default export of a file that `Threads` runs. */
export function replying<Task, Value>(run: (task: Task) => Promise<Value>): (task: Task) => Promise<Reply<Value>> {
  return async (task) => {
    try {
      return { value: await run(task) };
    } catch (error) {
      if (error instanceof KampffError) return { problem: error.message };
      throw error;
    }
  };
}

/** In a thread: the `workerData` that its pool was given. */
export async function startingData<Data>(): Promise<Data> {
  return (await import("piscina")).workerData;
}

/** A pool that starts with its first task. */
export class Threads<Task, Value> {
  readonly #pool: Lazy<Piscina>;
  readonly #running = new Set<Promise<unknown>>();

  constructor(file: URL, options: ConstructorParameters<typeof Piscina>[0]) {
    // No execArgv: flags for the user's script, such as --input-type, would stop a worker from starting.
    this.#pool = new Lazy(
      async () => new (await import("piscina")).Piscina({ filename: file.href, execArgv: [], ...options }),
    );
  }

  /** `signal` stops the thread, which is not safe inside ONNX Runtime. */
  async run(task: Task, signal?: AbortSignal): Promise<Value> {
    const pending: Promise<Reply<Value>> = this.#pool.get().then((pool) => pool.run(task, { signal }));
    this.#running.add(pending);
    const reply = await pending.finally(() => this.#running.delete(pending));
    if ("problem" in reply) throw new KampffError(reply.problem);
    return reply.value;
  }

  /** Waits for every task, since stopping a thread inside ONNX Runtime aborts the process. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
    await this.#pool.release((pool) => pool.destroy());
  }
}
