import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ESSAY, ROOT } from "../support/data.ts";
import { asPdf } from "../support/documents.ts";
import { scratch } from "../support/scratch.ts";
import { freshRepository, shell } from "../support/shell.ts";

const DETECTORS = [
  "tfidf-pca",
  "roberta-lora",
  "dependency-gnn",
  "coherence",
  "roberta-bilstm",
  "zero-shot",
  "hub-classifier",
];

// The root's tarball is installed by the README's test.
test("the repository's URL installs a working command", { timeout: 600_000 }, async () => {
  const user = scratch({ "package.json": "{}", "essay.pdf": await asPdf(ESSAY) });
  await shell(`npm install --no-audit "git+${pathToFileURL(await freshRepository(scratch()))}"`, user);
  expect(JSON.parse(await shell("npx --no kampff detect --json essay.pdf", user))).toMatchObject({
    verdict: "machine",
  });
  expect(
    existsSync(join(user, "node_modules/kampff-monorepo/apps/node_modules/@kampff/web/dist/page/index.html")),
  ).toBe(true);
});

test.each(DETECTORS)("%s installs with only what it needs, and runs its README's first sample", async (name) => {
  const sample = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "packages", name, "README.md"), "utf8"))[1];
  const user = scratch({ "package.json": "{}", "sample.mjs": sample, "essay.txt": ESSAY });
  await shell(`npm run pack-libraries -- "${user}/tarballs" @kampff/${name}`, ROOT);
  await shell("npm install --no-audit --prefer-offline ./tarballs/*.tgz", user, { ONNXRUNTIME_NODE_INSTALL: "skip" });
  expect(await shell("node sample.mjs", user)).toMatch(/^(machine|uncertain|human) 0\.\d+\n$/);
  const has = (path: string) => existsSync(join(user, "node_modules", path));
  expect(DETECTORS.filter((one) => has(`@kampff/${one}/dist/index.d.ts`))).toEqual([name]);
  expect(has("onnxruntime-node")).toBe(name !== "tfidf-pca");
});
