// Plain JavaScript, like the other scripts, because it runs before any compiler is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Runs the pinned pnpm in the root, or ends the process. `name` is the step, for the user. */
export function pnpm(name, pnpmArguments, variables = {}) {
  console.error(`Setting up: ${name}`);
  // Under `npm install --global` or `npm pack --dry-run`, npm would pass the flag on.
  const flags = { npm_config_global: "false", npm_config_dry_run: "false" };
  const { status } = spawnSync(`npm exec --yes --loglevel=error -- ${packageManager} ${pnpmArguments}`, {
    cwd: root,
    shell: true,
    // Standard output is for results, and standard input may hold the user's text.
    stdio: ["ignore", 2, 2],
    env: {
      ...process.env,
      ...flags,
      ...variables,
      CI: "true",
      KAMPFF_IN_SET_UP: "1",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
  if (status !== 0) {
    console.error(`Set-up failed at: ${name}`);
    process.exit(1);
  }
}
