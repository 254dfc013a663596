import { InputError, stderrReporter } from "@kampff/core";
import type { Table } from "@kampff/experiments";

export const EXIT = {
  /** Some inputs could not be read. The rest were scored. */
  partial: 1,
  /** The command could not do its job. */
  failed: 2,
  /** A figure is worse than its baseline. */
  regressed: 3,
  /** A text has a verdict that --fail-on names. */
  flagged: 4,
};

/** Ids and file names are the user's text, so they must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function warn(message: string): void {
  stderrReporter.note(`kampff: ${printable(message)}`);
}

export function warnOfSkip(file: string): void {
  warn(`${file}: skipped; its type is not read`);
}

// Each write is told of its own error, below.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

/** Writes a line of results. False means that the reader has gone, as `head` does. */
export function print(line: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== "EPIPE") reject(error);
      else resolve(!error);
    });
  });
}

/** Each table under its title, in columns that are as wide as their contents. */
export async function printTables(tables: readonly Table[]): Promise<void> {
  const { cellText } = await import("@kampff/experiments");
  for (const { title, columns, rows } of tables) {
    const cells = [columns, ...rows].map((row) => row.map(cellText).map(printable));
    const widths = columns.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
    const lines = cells.map((row) =>
      `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd(),
    );
    await print(`\n${title}\n${lines.join("\n")}`);
  }
}

/** Names each fault, sets the exit status, and passes the rest on. */
export async function* withoutFaults<Item>(items: AsyncIterable<Item | InputError>): AsyncGenerator<Item> {
  for await (const item of items) {
    if (item instanceof InputError) {
      warn(item.message);
      process.exitCode = EXIT.partial;
    } else {
      yield item;
    }
  }
}
