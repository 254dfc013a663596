import type { Result } from "@kampff/core";
import { piecesOf, type Shade } from "@kampff/presentation";
import { printable } from "../output.ts";
import type { Format } from "./format.ts";

/** Blue for human and orange for machine, from the 256 colours, with dark letters that suit any theme. */
const COLOURS: Record<Shade, string> = {
  human: "38;5;16;48;5;117",
  "leans-human": "38;5;16;48;5;153",
  unclear: "0",
  "leans-machine": "38;5;16;48;5;223",
  machine: "38;5;16;48;5;215",
};

/** The id comes last, so rows line up without knowing the ones to come. */
function row(verdict: string, score: string, words: string, text: string): string {
  return `${verdict.padEnd(11)}  ${score.padStart(5)}  ${words.padStart(6)}  ${text}`;
}

function hasColour(): boolean {
  const { FORCE_COLOR = "0" } = process.env;
  return FORCE_COLOR !== "0" || (process.stdout.isTTY && process.stdout.hasColors(256));
}

function explanation(text: string, result: Result): string[] {
  if (result.verdict === "unsupported" || !result.contributions) return [];
  const parts = [...Object.entries(result.contributions), ["baseline", result.baseline ?? 0] as const];
  const sums = parts.map(([name, part]) => `${name} ${part < 0 ? "" : "+"}${part.toFixed(2)}`);
  const sentences = piecesOf(text, result.sentences).flatMap(({ text: own, sentence }) => {
    const line = printable(own.replace(/\s+/g, " "));
    return sentence
      ? `  ${sentence.score.toFixed(2)}  ${hasColour() ? `\x1b[${COLOURS[sentence.shade]}m${line}\x1b[0m` : line}`
      : [];
  });
  return [`  Log-odds: ${sums.join(", ")}`, ...sentences, ""];
}

export const tableFormat: Format = {
  opening: row("VERDICT", "SCORE", "WORDS", "TEXT"),
  entry({ id, text }, result) {
    const reason = result.verdict === "unsupported" ? `  (${result.reason})` : "";
    const summary = row(
      result.verdict,
      result.score?.toFixed(3) ?? "-",
      String(result.words),
      printable(String(id)) + reason,
    );
    return [summary, ...explanation(text, result)].join("\n");
  },
};
