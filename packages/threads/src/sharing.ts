import { setImmediate } from "node:timers/promises";

/** About what starting the workers costs. A job that is over sooner never starts them. */
const WORTH_MILLISECONDS = 150;

export interface Helpers<Task, Value> {
  /** Each takes two tasks at a time. */
  count: number;
  run(task: Task): Promise<Value>;
  /** Resolves when one could run a task at once. */
  start(): Promise<unknown>;
}

interface Job<Task, Value> {
  task: Task;
  resolve(result: Promise<Value>): void;
}

/**
 * Shares tasks between the calling thread and workers. Were that thread only to hand out work, there would be a thread
 * more than there are cores, and the workers that it wakes would wait for each other.
 */
export function sharing<Task, Value>(
  runHere: (task: Task) => Promise<Value>,
  helpers: Helpers<Task, Value>,
): (task: Task) => Promise<Value> {
  const waiting: Job<Task, Value>[] = [];
  let [isBusy, spent, away] = [false, 0, 0];
  let state: "unstarted" | "starting" | "ready" | "failed" = "unstarted";

  async function workHere({ task, resolve }: Job<Task, Value>): Promise<void> {
    isBusy = true;
    const startedAt = performance.now();
    // The workers' replies are read first, so that they have their next tasks before this thread is blocked.
    const result = setImmediate(task).then(runHere);
    await Promise.allSettled([result]);
    spent += performance.now() - startedAt;
    isBusy = false;
    resolve(result);
    handOut();
  }

  async function sendAway({ task, resolve }: Job<Task, Value>): Promise<void> {
    away++;
    const result = helpers.run(task);
    await Promise.allSettled([result]);
    away--;
    resolve(result);
    handOut();
  }

  function handOut(): void {
    const next = (): Job<Task, Value> => waiting.shift() as Job<Task, Value>;
    if (waiting.length > 0 && !isBusy) workHere(next());
    if (waiting.length > 0 && state === "unstarted" && spent > WORTH_MILLISECONDS) startHelpers();
    // A worker holds a second task, unless that would leave others idle at the end.
    const room = (): number => (waiting.length > helpers.count ? 2 : 1) * helpers.count - away;
    while (state === "ready" && waiting.length > 0 && room() > 0) sendAway(next());
  }

  async function startHelpers(): Promise<void> {
    state = "starting";
    // If they cannot start, as when a model's folder has gone since it was loaded, this thread does all the work.
    state = await helpers.start().then(
      () => "ready",
      () => "failed",
    );
    handOut();
  }

  return (task) =>
    new Promise((resolve) => {
      waiting.push({ task, resolve });
      handOut();
    });
}
