import { escapeXml, type Result } from "@kampff/core";
import { inPlainWords, NOT_PROOF, piecesOf, SHADE_NAMES, SHADE_STYLE, SHADES, scoreText } from "@kampff/presentation";
import type { Format } from "./format.ts";

const STYLE = `${SHADE_STYLE}
body { font: 16px/1.6 system-ui, sans-serif; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; }
h2 { font-size: 1.15rem; margin: 0; } h2, .text { overflow-wrap: anywhere; }
article { border-top: 1px solid #8886; margin-top: 1.5rem; padding-top: 1.5rem; }
.text { white-space: pre-wrap; font-family: Georgia, serif; line-height: 1.8; }
.key span { padding: 0.1em 0.5em; white-space: nowrap; } .facts { opacity: 0.8; font-size: 0.9rem; }
strong.machine { color: var(--machine); } strong.human { color: var(--human); }`;

function facts(result: Result): string {
  if (result.verdict === "unsupported") return `${result.words} words.`;
  const parts = Object.entries(result.contributions ?? {}).map(
    ([name, part]) => `${name} ${part < 0 ? "" : "+"}${part.toFixed(1)}`,
  );
  return `Score ${scoreText(result.score)}, ${result.words} words. Towards machine, in log-odds: ${parts.join(", ")}.`;
}

/** One page that loads nothing and runs nothing. */
export function htmlFormat(model: string, falsePositiveRate: number | null): Format {
  return {
    opening: [
      '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
      `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
      `<title>Kampff report</title><style>${STYLE}</style><h1>Kampff report</h1>`,
      `<p>${NOT_PROOF}</p><p class="facts">Model: ${escapeXml(model)}. Single sentences are far less certain than whole texts.</p>`,
      `<p class="key">${SHADES.map((shade) => `<span data-shade="${shade}">${SHADE_NAMES[shade]}</span>`).join(" ")}</p>`,
    ].join("\n"),
    entry({ id, text }, result) {
      const { title, detail } = inPlainWords(result, falsePositiveRate);
      const pieces = piecesOf(text.replaceAll("\r", " "), result.score === null ? [] : result.sentences).map(
        ({ text: own, sentence }) =>
          sentence
            ? `<span data-shade="${sentence.shade}" title="${scoreText(sentence.score)}">${escapeXml(own)}</span>`
            : escapeXml(own),
      );
      return [
        `<article><h2>${escapeXml(id)}</h2>`,
        `<p><strong class="${result.verdict}">${title}.</strong> ${escapeXml(detail)}</p>`,
        `<p class="facts">${escapeXml(facts(result))}</p><div class="text">${pieces.join("")}</div></article>`,
      ].join("\n");
    },
    closing: () => "</html>",
  };
}
