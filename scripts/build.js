// Installs and builds the workspace, skipping each step whose inputs have not changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.js";

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name !== "node_modules" && !entry.name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
}

function stampOf(pattern) {
  const hash = createHash("sha256");
  const files = [
    ...readdirSync(root).map((name) => join(root, name)),
    ...["apps", "packages", "datasets", "test"].flatMap((folder) => filesUnder(join(root, folder))),
  ];
  for (const file of files.filter((name) => pattern.test(name))) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}

function step(name, inputs, pnpmArguments) {
  const stampFile = join(root, "node_modules", `.kampff-${name}`);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stampOf(inputs)) return;
  pnpm(name, pnpmArguments);
  writeFileSync(stampFile, stampOf(inputs));
}

step("install", /(package\.json|pnpm-\w+\.yaml)$/, "install --frozen-lockfile");
// Built files count as inputs, so that deleting them brings a rebuild.
step(
  "build",
  /((?<!\.test)\.ts|\.js|\.html|\.css|tsconfig.*\.json|pnpm-lock\.yaml)$/,
  "exec turbo run build --output-logs=errors-only",
);
