import type { Result } from "@kampff/core";
import { csvHeader, csvRow } from "@kampff/presentation";
import { button, html, scroller } from "./dom.ts";
import type { NamedText } from "./server.ts";

export type Row = NamedText & { result: Result };

const byName = new Intl.Collator("en", { numeric: true }).compare;
const VERDICT_ORDER = ["unsupported", "human", "uncertain", "machine"];

const COLUMNS: { title: string; class?: string; compare(a: Row, b: Row): number }[] = [
  { title: "Text", compare: (a, b) => byName(String(a.id), String(b.id)) },
  {
    title: "Verdict",
    compare: (a, b) => VERDICT_ORDER.indexOf(a.result.verdict) - VERDICT_ORDER.indexOf(b.result.verdict),
  },
  { title: "Score", class: "number", compare: (a, b) => (a.result.score ?? -1) - (b.result.score ?? -1) },
  { title: "Words", class: "number", compare: (a, b) => a.result.words - b.result.words },
];

function download(name: string, lines: readonly string[]): void {
  const href = URL.createObjectURL(new Blob(lines.map((line) => `${line}\n`)));
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Exports follow the order that is shown. */
export function resultsTable(
  given: readonly Row[],
  members: readonly string[],
  onOpen: (row: Row) => void,
): HTMLElement[] {
  const rows = given.map((row) => {
    const { id, result } = row;
    const open = (): void => {
      for (const other of rows) other.element.ariaCurrent = String(other.element === element);
      onOpen(row);
    };
    const element: HTMLElement = html(
      "tr",
      {},
      html("td", {}, button(String(id), open, "plain link")),
      html("td", { "data-verdict": result.verdict }, result.verdict),
      html("td", { class: "number" }, result.score?.toFixed(3) ?? "–"),
      html("td", { class: "number" }, result.words.toLocaleString("en")),
    );
    return { ...row, element };
  });
  const body = html(
    "tbody",
    {},
    rows.map(({ element }) => element),
  );
  const headers = COLUMNS.map(({ title, class: className, compare }, index) => {
    const sort = (): void => {
      const isRising = headers[index].ariaSort === null ? index === 0 : headers[index].ariaSort === "descending";
      for (const header of headers) header.ariaSort = null;
      headers[index].ariaSort = isRising ? "ascending" : "descending";
      for (const { element } of rows.sort((a, b) => (isRising ? compare(a, b) : compare(b, a)))) body.append(element);
    };
    const header: HTMLElement = html("th", { scope: "col", class: className }, button(title, sort, "plain"));
    return header;
  });
  const flagged = rows.filter(({ result }) => result.verdict === "machine").length;
  const exports = [
    button("Export CSV", () =>
      download("kampff.csv", [csvHeader(members), ...rows.map(({ id, result }) => csvRow(id, result, members))]),
    ),
    button("Export JSON Lines", () =>
      download(
        "kampff.jsonl",
        rows.map(({ id, result }) => JSON.stringify({ ...result, id })),
      ),
    ),
  ];
  return [
    html(
      "div",
      { class: "heading" },
      html("h2", { tabindex: -1 }, `${rows.length} texts, ${flagged} flagged`),
      html("div", { class: "heading" }, exports),
    ),
    html(
      "p",
      { class: "hint" },
      "Among many texts, some by people will be flagged by chance. Open one to see why it scored as it did.",
    ),
    scroller("Results", html("table", {}, html("thead", {}, html("tr", {}, headers)), body)),
  ];
}
