import { join } from "node:path";
import { awkwardTexts } from "../support/synthetic.ts";
import { bookOf, shortTexts } from "./interfaces.ts";
import { type Bench, kampffCommand, measure, type Table, writeTexts } from "./measure.ts";

const AWKWARD_WORDS = 2000;

type Inputs = Record<string, (scale: number) => string[]>;

/** It takes a quarter of an hour on two cores. */
export async function benchMany(bench: Bench): Promise<Table[]> {
  return growthOf(bench, { "100,000 short texts": (scale) => shortTexts(bench, 10_000 * scale) });
}

export async function benchGrowth(bench: Bench): Promise<Table[]> {
  const inputs: Inputs = {
    "100,000 words in one text": (scale) => [bookOf(bench, 10_000 * scale)],
  };
  for (const name of Object.keys(awkwardTexts(0)))
    inputs[`${10 * AWKWARD_WORDS} words with ${name}`] = (scale) => [awkwardTexts(AWKWARD_WORDS * scale)[name]];
  return growthOf(bench, inputs);
}

/** `kampff detect` on each kind of input, and on ten times as much. */
function growthOf(bench: Bench, inputs: Inputs): Table[] {
  const rows = Object.entries(inputs).map(([system, textsAt]) => {
    const [small, large] = [1, 10].map((scale) => {
      const file = writeTexts(
        join(bench.scratch, "growth.jsonl"),
        textsAt(scale).map((text) => ({ text })),
      );
      return measure(bench.scratch, kampffCommand("detect", "--json", file));
    });
    const note = `${(large.seconds / small.seconds).toFixed(1)} times a tenth of it, ${Math.round(large.megabytes)} MB`;
    return { system, seconds: large.seconds, note };
  });
  return [{ title: "Growth, whole process", rows, isRace: false }];
}
