import { allEnded, type Result, sum } from "@kampff/core";

const MAX_TASK_CHARACTERS = 50_000;
const TASKS_A_WORKER = 16;

/** Divides texts among workers, and gives the results in order. It returns, or throws, only when every task has ended. */
export async function detectInTasks(
  texts: readonly string[],
  workers: number,
  run: (texts: string[]) => Promise<Result[]>,
): Promise<Result[]> {
  const characters = Math.min(
    MAX_TASK_CHARACTERS,
    1 + sum(texts.map(({ length }) => length)) / (TASKS_A_WORKER * workers),
  );
  const tasks: Promise<Result[]>[] = [];
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let size = 0; end < texts.length && size < characters; end++) size += texts[end].length + 1;
    tasks.push(run(texts.slice(start, end)));
  }
  return (await allEnded(tasks)).flat();
}
