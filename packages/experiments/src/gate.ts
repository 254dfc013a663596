import { escapeXml, InputError, readJsonFile } from "@kampff/core";
import { z } from "zod";
import { type Evaluation, RESULT_FORMAT } from "./evaluate.ts";
import { FIGURE_TITLES } from "./figures.ts";
import { toMarkdown } from "./report/table.ts";

const DEFAULT_TOLERANCE = 0.01;
/** In a smaller slice, one text's rounding can move a figure past any sensible tolerance. */
const MIN_SLICE_TEXTS = 50;
/** 1 where more is better. */
const GATED = { auroc: 1, humansAccused: -1, machinesCaught: 1 } as const;
type GatedFigure = keyof typeof GATED;

const estimate = z.object({ value: z.number().nullable() });
const figures = z.object({ auroc: estimate, humansAccused: estimate, machinesCaught: estimate });
const baselineSchema = z.object({
  formatVersion: z.literal(RESULT_FORMAT),
  run: z.object({ dataHash: z.string() }),
  figures,
  slices: z.array(z.object({ dimension: z.string(), value: z.string(), figures })),
});

export type Baseline = z.infer<typeof baselineSchema>;

export interface Check {
  /** "overall", or such as "domain=news". */
  slice: string;
  figure: GatedFigure;
  baseline: number;
  /** Null if the slice or the figure has gone. */
  value: number | null;
  passed: boolean;
}

/** Reads what `evaluate --json` printed. Figures from other texts cannot be compared, so the data must be the same. */
export async function readBaseline(file: string, dataHash: string): Promise<Baseline> {
  const baseline = readJsonFile(
    file,
    baselineSchema,
    (cause) => new InputError(file, `not the output of evaluate --json: ${cause}`),
  );
  if (baseline.run.dataHash !== dataHash)
    throw new InputError(file, "this baseline was measured on other texts or labels");
  return baseline;
}

/** Overall, all three figures are checked. In a slice, AUROC and accusations are, and one accusation is always allowed. */
export function checkAgainst(baseline: Baseline, evaluation: Evaluation, tolerance = DEFAULT_TOLERANCE): Check[] {
  const check = (
    slice: string,
    figure: GatedFigure,
    before: number | null,
    value: number | null,
    allowed: number,
  ): Check[] =>
    before === null
      ? []
      : [
          {
            slice,
            figure,
            baseline: before,
            value,
            passed: value !== null && GATED[figure] * (before - value) <= allowed + 1e-12,
          },
        ];
  const overall = (Object.keys(GATED) as GatedFigure[]).flatMap((figure) =>
    check("overall", figure, baseline.figures[figure].value, evaluation.figures[figure].value, tolerance),
  );
  const bySlice = evaluation.slices.flatMap(({ dimension, value, human, machine, figures: now }) => {
    const before = baseline.slices.find((slice) => slice.dimension === dimension && slice.value === value)?.figures;
    if (!before || human + machine < MIN_SLICE_TEXTS) return [];
    const name = `${dimension}=${value}`;
    return [
      ...check(name, "auroc", before.auroc.value, now.auroc.value, tolerance),
      ...check(
        name,
        "humansAccused",
        before.humansAccused.value,
        now.humansAccused.value,
        Math.max(tolerance, 1 / human),
      ),
    ];
  });
  return [...overall, ...bySlice];
}

export function describeCheck({ slice, figure, baseline, value }: Check): string {
  return `${slice}: ${FIGURE_TITLES[figure]} went from ${baseline.toFixed(3)} to ${value?.toFixed(3) ?? "undefined"}`;
}

export function toJunit(checks: readonly Check[]): string {
  const cases = checks.map((check) => {
    const failure = check.passed ? "" : `<failure message="${escapeXml(describeCheck(check))}"/>`;
    return `  <testcase classname="${escapeXml(check.slice)}" name="${check.figure}">${failure}</testcase>\n`;
  });
  const failures = checks.filter(({ passed }) => !passed).length;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="kampff evaluate" tests="${checks.length}" failures="${failures}">\n${cases.join("")}</testsuite>\n`;
}

export function gateSummary(checks: readonly Check[]): string {
  const failed = checks.filter(({ passed }) => !passed);
  const rows = checks
    .filter(({ slice, passed }) => slice === "overall" || !passed)
    .map(({ slice, figure, baseline, value, passed }) => [
      slice,
      FIGURE_TITLES[figure],
      baseline,
      value,
      passed ? "ok" : "worse",
    ]);
  const title =
    failed.length === 0 ? `All ${checks.length} checks passed` : `${failed.length} of ${checks.length} checks failed`;
  return toMarkdown({ title, columns: ["Slice", "Figure", "Baseline", "Now", "Result"], rows });
}
