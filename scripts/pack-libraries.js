// npm run pack-libraries -- <folder> [package]: tarballs of a package (kampff by default) and the workspace packages that it needs.
import "./build.js";
import { resolve } from "node:path";
import { pnpm } from "./pnpm.js";

const [folder, name = "kampff"] = process.argv.slice(2);
if (!folder || !/^(@kampff\/[\w-]+|kampff)$/.test(name)) {
  console.error("Usage: npm run pack-libraries -- <folder> [kampff or @kampff/<name>]");
  process.exit(2);
}
// Through the environment, so that the shell does not read the path.
const destination = process.platform === "win32" ? "%KAMPFF_PACK_TO%" : "$KAMPFF_PACK_TO";
pnpm("pack", `--filter "${name}..." --fail-if-no-match pack --pack-destination "${destination}"`, {
  KAMPFF_PACK_TO: resolve(process.env.INIT_CWD ?? ".", folder),
});
