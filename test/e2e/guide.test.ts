import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { silentReporter } from "@kampff/core";
import { expect, test } from "vitest";
import { ROOT } from "../support/data.ts";
import { scratch } from "../support/scratch.ts";
import { syntheticTexts } from "../support/synthetic.ts";

test("the detector on the architecture page trains, loads and scores", async () => {
  const [, source] = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(ROOT, "docs/architecture.md"), "utf8"));
  const folder = scratch({ "src/index.ts": source });
  symlinkSync(join(ROOT, "test/node_modules"), join(folder, "node_modules"));
  const { load, train } = await import(join(folder, "src/index.ts"));
  await train({ data: syntheticTexts(200), out: join(folder, "model"), reporter: silentReporter });
  const [human, machine] = await (await load()).detect(syntheticTexts(2, 2).map(({ text }) => text));
  expect([human.score < 0.5, machine.score > 0.5]).toEqual([true, true]);
});
