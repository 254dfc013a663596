// Makes the root package whole, for `npm pack` and for installs from git. npm cannot install workspace packages, so the
// command's dependencies travel with it, at their locked versions, in apps/node_modules. Nothing then runs on install:
// ONNX Runtime's own script would fetch CUDA files, and fails offline.
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.js";

const [bundle, deployed] = [join(root, "apps", "node_modules"), join(root, "node_modules", ".kampff-deployed")];

// pnpm runs `prepare` after each install of its own.
if (!process.env.KAMPFF_IN_SET_UP && !process.env.npm_config_user_agent?.startsWith("pnpm")) {
  for (const folder of [bundle, deployed]) rmSync(folder, { recursive: true, force: true });
  if (!process.argv.includes("--remove")) {
    await import("./build.js");
    // As plain copies, since npm drops links when it unpacks.
    const layout = "--config.node-linker=hoisted --config.package-import-method=copy";
    pnpm("bundle", `--filter @kampff/cli deploy --prod ${layout} node_modules/.kampff-deployed`);
    renameSync(join(deployed, "node_modules"), bundle);
    rmSync(deployed, { recursive: true });
  }
}
