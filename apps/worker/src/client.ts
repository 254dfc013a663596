import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { KampffError, type Reporter } from "@kampff/core";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { connect, serverName } from "./connect.ts";

const POLL_MILLISECONDS = 25;
/** The jobs of a client that was killed hold its texts, so they do not stay. */
const KEPT = { age: 3600 };

interface Waiter {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Hands out jobs and gives each one's reply exactly once, however many workers it took. */
export class QueueClient<Job, Reply> {
  readonly #waiting = new Map<string, Waiter>();
  #polling: Promise<void> | undefined;
  #wasIdle = false;

  static async open<Job, Reply>(url: string, name: string, reporter: Reporter): Promise<QueueClient<Job, Reply>> {
    const redis = await connect(url, reporter);
    // Events repeat each reply, and nothing reads them.
    const queue = new Queue(name, { connection: redis, streams: { events: { maxLen: 1 } } }).on("error", () => {});
    return new QueueClient(redis, queue, () => reporter.note(`Waiting for a worker on ${serverName(url)}`));
  }

  private constructor(
    readonly redis: Redis,
    private readonly queue: Queue,
    private readonly onIdle: () => void,
  ) {}

  /** At least 1. It says so, once, when there are none. */
  async workers(): Promise<number> {
    // Hosted servers may refuse to list their clients.
    const count = await this.queue.getWorkersCount().catch(() => 1);
    if (count === 0 && !this.#wasIdle) this.onIdle();
    this.#wasIdle = count === 0;
    return Math.max(1, count);
  }

  async run(job: Job): Promise<Reply> {
    const jobId = randomUUID();
    await this.queue.add("job", job, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
    return new Promise<Reply>((resolve, reject) => {
      this.#waiting.set(jobId, { resolve, reject });
      this.#polling ??= this.#poll();
    });
  }

  /** Asking, unlike listening for events, misses nothing when the connection drops. */
  async #poll(): Promise<void> {
    while (this.#waiting.size > 0) {
      await sleep(POLL_MILLISECONDS);
      await Promise.all([...this.#waiting].map(([id, waiter]) => this.#collect(id, waiter)));
    }
    this.#polling = undefined;
  }

  async #collect(id: string, { resolve, reject }: Waiter): Promise<void> {
    try {
      const [name, finishedOn] = await this.redis.hmget(this.queue.toKey(id), "name", "finishedOn");
      if (name !== null && finishedOn === null) return;
      const job = await this.queue.getJob(id);
      if (!job) throw new KampffError("the queue has lost a job; was its server restarted or emptied?");
      await job.remove();
      if (job.failedReason) throw new KampffError(job.failedReason);
      resolve(job.returnvalue);
    } catch (error) {
      reject(error);
    }
    this.#waiting.delete(id);
  }

  /** Withdraws the jobs that no worker has begun. */
  async close(): Promise<void> {
    const left = [...this.#waiting];
    this.#waiting.clear();
    for (const [, { reject }] of left) reject(new KampffError("the queue has been closed"));
    if (this.redis.status === "ready")
      await Promise.allSettled([this.#polling, ...left.map(([id]) => this.queue.remove(id))]);
    await this.queue.close();
    this.redis.disconnect();
  }
}
