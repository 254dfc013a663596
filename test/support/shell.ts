import { exec } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./data.ts";

/** As in a user's own terminal: without what the `npm test` above this process has set for the checkout. */
export const USER_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_prefix|prefix|user_agent))|INIT_CWD|NODE_ENV)/.test(name),
  ),
);

/** Gives what a command prints, or throws with it. */
export async function shell(command: string, cwd: string, env = {}) {
  return (
    await promisify(exec)(command, { cwd, env: { ...USER_ENVIRONMENT, ...env }, shell: "bash", maxBuffer: 2 ** 27 })
  ).stdout;
}

/** The working tree as a new repository with one commit, and nothing built. */
export async function freshRepository(folder: string) {
  const files = (await shell("git ls-files -z --cached --others --exclude-standard", ROOT)).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  await shell(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test",
    folder,
  );
  return folder;
}
