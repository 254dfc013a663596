import type { Evaluation } from "../evaluate.ts";
import { excludesZero, FIGURE_NAMES, FIGURE_TITLES } from "../figures.ts";
import type { Table } from "./table.ts";

export function describeCounts({ texts, human, machine, unsupported }: Evaluation): string {
  return `${texts} texts: ${human} human, ${machine} machine; ${unsupported} unsupported, scored 0.5`;
}

export function figuresTable(evaluation: Evaluation): Table {
  const { run, figures, members, pan, comparison } = evaluation;
  const title = "Figures, with 95% intervals";
  if (comparison) {
    const { difference } = comparison;
    const rows = FIGURE_NAMES.map((name) => [
      FIGURE_TITLES[name],
      figures[name],
      comparison.figures[name],
      difference[name],
      excludesZero(difference[name]) ? "yes" : "no",
    ]);
    return { title, columns: ["Figure", run.system, comparison.run.system, "Difference", "Beyond chance"], rows };
  }
  const rows = [
    ...FIGURE_NAMES.map((name) => [FIGURE_TITLES[name], figures[name]]),
    ...Object.entries(members).map(([name, { auroc }]) => [`AUROC of ${name} alone`, auroc]),
    ["Area under precision-recall", evaluation.averagePrecision],
    ["Expected calibration error", evaluation.calibrationError],
    ["PAN 2025 mean", pan.mean],
  ];
  return { title, columns: ["Figure", "Value"], rows };
}

export function slicesTable({ slices }: Evaluation): Table {
  const shown = ["auroc", "tprAt1", "humansAccused", "machinesCaught"] as const;
  return {
    title: "By slice. One that holds a single class is ranked against all texts of the other",
    columns: ["By", "Slice", "Human", "Machine", ...shown.map((name) => FIGURE_TITLES[name])],
    rows: slices.map(({ dimension, value, human, machine, figures }) => [
      dimension,
      value,
      { count: human },
      { count: machine },
      ...shown.map((name) => figures[name]),
    ]),
  };
}
