import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { sum } from "@kampff/core";
import { type Bench, kampffCommand, type Table, timed } from "./measure.ts";
import { ROOT } from "./python.ts";

export async function benchFirstRun({ scratch }: Bench): Promise<Table[]> {
  const [hub, cache] = ["hub", "cache"].map((name) => join(scratch, name));
  const row = await timed("kampff detect examples", async () => {
    const [program, ...rest] = kampffCommand("detect", join(ROOT, "examples"));
    execFileSync(program, rest, { env: { ...process.env, HF_HUB_CACHE: hub, KAMPFF_CACHE: cache }, stdio: "pipe" });
    const files = readdirSync(hub, { recursive: true, encoding: "utf8" }).map((name) => statSync(join(hub, name)));
    const bytes = sum(files.map((file) => (file.isFile() ? file.size : 0)));
    return `${Math.round(bytes / 1e6)} MB fetched, of a checkpoint of 499; the aim is under 300`;
  });
  return [{ title: "A first run, with empty caches", rows: [row], isRace: false }];
}
