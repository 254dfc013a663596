// Cells can hold the user's text, such as a generator's name, so each format escapes what it would otherwise obey.
import { escapeXml } from "@kampff/core";
import type { Estimate } from "@kampff/metrics";
import { csvText } from "@kampff/presentation";

/** A count, as opposed to a number, is shown without decimals. */
export type Cell = string | number | null | { count: number } | Estimate;

export interface Table {
  title: string;
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

function isEstimate(cell: Cell): cell is Estimate {
  return typeof cell === "object" && cell !== null && "value" in cell;
}

export function cellText(cell: Cell): string {
  if (cell === null) return "-";
  if (typeof cell === "string") return cell;
  if (typeof cell === "number") return Number.isNaN(cell) ? "-" : cell.toFixed(3);
  if (!isEstimate(cell)) return String(cell.count);
  return cell.value === null ? "-" : `${cellText(cell.value)} (${cellText(cell.low)} to ${cellText(cell.high)})`;
}

function isNumeric({ rows }: Table, column: number): boolean {
  return rows.some((row) => row[column] !== null && typeof row[column] !== "string");
}

/** At full precision, with three columns for each estimate. */
export function toCsv({ columns, rows }: Table): string {
  const wide = columns.map((_, column) => rows.some((row) => isEstimate(row[column])));
  const header = columns
    .flatMap((name, column) => (wide[column] ? [name, `${name} low`, `${name} high`] : [name]))
    .map(csvText);
  const values = (cell: Cell, column: number): (string | number | null)[] => {
    if (isEstimate(cell)) return [cell.value, cell.low, cell.high];
    const plain = typeof cell === "string" ? csvText(cell) : typeof cell === "object" && cell ? cell.count : cell;
    return wide[column] ? [plain, null, null] : [plain];
  };
  return [header, ...rows.map((row) => row.flatMap(values))].map((row) => `${row.join(",")}\n`).join("");
}

export function toMarkdown(table: Table): string {
  const plain = (text: string): string => text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\s+/g, " ");
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |\n`;
  const rule = line(table.columns.map((_, column) => (isNumeric(table, column) ? "--:" : "---")));
  return `### ${plain(table.title)}\n\n${line(table.columns.map(plain))}${rule}${table.rows.map((row) => line(row.map(cellText).map(plain))).join("")}`;
}

const LATEX_WORDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "*": "{*}",
};

/** Needs the booktabs package. */
export function toLatex(table: Table): string {
  const plain = (text: string): string =>
    text.replace(/[\\~^<>|[*&%$#_{}]/g, (mark) => LATEX_WORDS[mark] ?? `\\${mark}`).replace(/\s+/g, " ");
  const line = (cells: readonly string[]): string => `${cells.map(plain).join(" & ")} \\\\`;
  const alignment = table.columns.map((_, column) => (isNumeric(table, column) ? "r" : "l")).join("");
  const body = [
    "\\toprule",
    line(table.columns),
    "\\midrule",
    ...table.rows.map((row) => line(row.map(cellText))),
    "\\bottomrule",
  ];
  return [
    "\\begin{table}",
    "\\centering",
    `\\caption{${plain(table.title)}}`,
    `\\begin{tabular}{${alignment}}`,
    ...body,
    "\\end{tabular}",
    "\\end{table}\n",
  ].join("\n");
}

export function toHtml(table: Table): string {
  const numeric = table.columns.map((_, column) => isNumeric(table, column));
  const line = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((text, column) => `<${tag}${numeric[column] ? ' class="number"' : ""}>${escapeXml(text)}</${tag}>`).join("")}</tr>`;
  return `<div class="scroll"><table>${line("th", table.columns)}${table.rows.map((row) => line("td", row.map(cellText))).join("")}</table></div>`;
}
