import type { Row, Table } from "./measure.ts";

function speedUp([ours]: readonly Row[], { seconds }: Row): string {
  return `${(seconds / ours.seconds).toFixed(2)}x`;
}

export function printTable({ title, rows, isRace = true }: Table): void {
  console.log(`\n${title}\n\n| | Seconds | ${isRace ? "Kampff's speed-up" : ""} | |\n| --- | --: | --: | --- |`);
  for (const [index, row] of rows.entries())
    console.log(
      `| ${row.system} | ${row.seconds.toFixed(2)} | ${isRace && index > 0 ? speedUp(rows, row) : ""} | ${row.note} |`,
    );
}

export function printTargets(tables: readonly Table[]): void {
  const lines = tables.flatMap(({ title, rows }) =>
    rows.flatMap((row) => (row.target ? `| ${title} | ${row.system} | ${speedUp(rows, row)} | ${row.target}x |` : [])),
  );
  if (lines.length > 0)
    console.log(`\n| Job | Peer | Measured | Target |\n| --- | --- | --: | --: |\n${lines.join("\n")}`);
}
