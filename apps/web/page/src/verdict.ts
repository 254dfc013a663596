import type { Result, ScoredResult } from "@kampff/core";
import { inPlainWords, NOT_PROOF, scoreText } from "@kampff/presentation";
import { html } from "./dom.ts";

const WHAT_IT_READS: Record<string, string> = {
  "roberta-lora": "Phrasing",
  "dependency-gnn": "Grammar",
  coherence: "Flow of ideas",
  "tfidf-pca": "Word choice",
  "roberta-bilstm": "Phrasing in sequence",
  "zero-shot": "Predictability",
};

function scale({ score }: ScoredResult): HTMLElement[] {
  const marker = html("i");
  marker.style.left = `${2 + 96 * score}%`;
  return [
    html("div", { class: "scale" }, marker),
    html(
      "div",
      { class: "ends hint" },
      html("span", {}, "Human"),
      html("b", {}, `Score: ${scoreText(score)}`),
      html("span", {}, "Machine"),
    ),
  ];
}

export function verdictCard(name: string, result: Result, falsePositiveRate: number | null): HTMLElement {
  const { title, detail } = inPlainWords(result, falsePositiveRate);
  return html(
    "section",
    { class: "card verdict", "data-verdict": result.verdict },
    html("p", { class: "hint name" }, `${name} · ${result.words.toLocaleString("en")} words`),
    html("h2", { tabindex: -1 }, title),
    html("p", {}, detail),
    result.verdict !== "unsupported" && [...scale(result), html("p", { class: "hint caution" }, NOT_PROOF)],
  );
}

export function membersCard({ contributions = {} }: ScoredResult): HTMLElement {
  const reach = Math.max(2, ...Object.values(contributions).map(Math.abs));
  const rows = Object.entries(contributions).map(([name, part]) => {
    const bar = html("i", { "data-verdict": part > 0 ? "machine" : "human" });
    bar.style.width = `${(50 * Math.abs(part)) / reach}%`;
    bar.style[part > 0 ? "left" : "right"] = "50%";
    const label = html(
      "span",
      {},
      WHAT_IT_READS[name] ? [`${WHAT_IT_READS[name]} `, html("span", { class: "hint" }, name)] : name,
    );
    const amount = html("span", {}, `${part < 0 ? "−" : "+"}${Math.abs(part).toFixed(2)}`);
    return html("li", {}, html("div", { class: "ends" }, label, amount), html("div", { class: "bar" }, bar));
  });
  return html(
    "section",
    { class: "card" },
    html("h2", {}, "What each detector adds"),
    html("p", { class: "hint" }, "In log-odds. Each +1 makes the odds of a machine nearly three times as high."),
    html("ul", { class: "members" }, rows),
    html("div", { class: "ends hint" }, html("span", {}, "← towards human"), html("span", {}, "towards machine →")),
  );
}
