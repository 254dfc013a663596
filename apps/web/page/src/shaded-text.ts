import type { Explanation } from "@kampff/core";
import { piecesOf, SHADE_NAMES, SHADES, scoreText } from "@kampff/presentation";
import { html } from "./dom.ts";

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** The text as one stop for the keyboard, in which the arrows move among sentences. The first is chosen at once. */
export function shadedTextCard(
  text: string,
  sentences: Explanation["sentences"],
  onChoose: (index: number) => void,
): HTMLElement {
  const options: HTMLElement[] = [];
  const pieces = piecesOf(text, sentences).map(({ text: own, sentence }) => {
    if (!sentence) return own;
    const { index, shade, score } = sentence;
    const title = `${SHADE_NAMES[shade]}: ${scoreText(score)}`;
    options[index] = html(
      "span",
      { role: "option", id: `sentence-${index}`, "aria-selected": "false", "data-shade": shade, title },
      own,
    );
    options[index].addEventListener("click", () => choose(index));
    return options[index];
  });
  const prose = html("div", { class: "prose", role: "listbox", tabindex: 0, "aria-label": "Sentences" }, pieces);
  const caption = html("p", { class: "hint", "aria-live": "polite" });
  let chosen = 0;
  function choose(index: number): void {
    options[chosen].ariaSelected = "false";
    chosen = Math.max(0, Math.min(options.length - 1, index));
    options[chosen].ariaSelected = "true";
    prose.setAttribute("aria-activedescendant", options[chosen].id);
    caption.textContent = `Sentence ${chosen + 1} of ${options.length}. ${options[chosen].title}. Choose another by clicking or with the arrow keys.`;
    onChoose(chosen);
  }
  prose.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    choose(chosen + STEPS[event.key]);
    options[chosen].scrollIntoView({ block: "nearest" });
  });
  choose(0);
  const key = html(
    "div",
    { class: "key" },
    SHADES.map((shade) => html("span", { "data-shade": shade }, SHADE_NAMES[shade])),
  );
  return html(
    "section",
    { class: "card" },
    html("div", { class: "heading" }, html("h2", {}, "Sentence by sentence"), key),
    html("p", { class: "hint" }, "Single sentences are far less certain than the whole text."),
    prose,
    caption,
  );
}
