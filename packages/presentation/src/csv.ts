import type { Result } from "@kampff/core";

/** A cell that stays text in a spreadsheet, which would run one that starts like a formula. */
export function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

/** With a byte-order mark, without which Excel misreads UTF-8. */
export function csvHeader(members: readonly string[]): string {
  return `\ufeff${["id", "verdict", "score", "words", ...members, "reason"].join(",")}`;
}

export function csvRow(id: string | number, result: Result, members: readonly string[]): string {
  // Where a semicolon or a tab is the separator, a spreadsheet ignores the quotes and starts a new cell there.
  const name = csvText(String(id).replace(/(?<=[;\t\r\n])(?=[\s"]{0,20}[=+\-@])/g, "'"));
  const reason = result.verdict === "unsupported" ? csvText(result.reason) : "";
  return [
    name,
    result.verdict,
    result.score,
    result.words,
    ...members.map((member) => result.members[member]),
    reason,
  ].join(",");
}
