import type { Span, TextGraph } from "@kampff/core";
import { html, scroller } from "./dom.ts";
import { drawEntities } from "./entities.ts";
import { detect } from "./server.ts";
import { drawTree } from "./tree.ts";

/** Enough to be scored, and few enough mentions to read. */
const PASSAGE_CHARACTERS = 600;
/** A text without sentence ends is drawn this far. */
const MAX_CHARACTERS = 2000;

/** A passage for each sentence. Neighbours share one, so that moving among them does not redraw the graph. */
function passagesOf(sentences: readonly Span[]): Span[] {
  const end = sentences[sentences.length - 1].end;
  let passage = { start: sentences[0].start, end: sentences[0].start };
  return sentences.map((sentence) => {
    if (passage.end - passage.start >= PASSAGE_CHARACTERS && end - sentence.start >= PASSAGE_CHARACTERS / 2)
      passage = { ...sentence };
    passage.end = sentence.end;
    return passage;
  });
}

function card(title: string, note: string): { element: HTMLElement; show(drawing: SVGElement | string): void } {
  const body = html("div");
  return {
    element: html("section", { class: "card" }, html("h2", {}, title), html("p", { class: "hint" }, note), body),
    show: (drawing) =>
      body.replaceChildren(typeof drawing === "string" ? html("p", {}, drawing) : scroller(title, drawing)),
  };
}

/** Cards for the graphs that the model's members read. `choose` draws them for a sentence. */
export function graphCards(
  text: string,
  sentences: readonly Span[],
  members: readonly string[],
): { elements: HTMLElement[]; choose(index: number): Promise<void> } {
  const tree = card(
    "Dependency tree",
    "The chosen sentence. Each arrow leads from a word to one that depends on it. A long one scrolls sideways.",
  );
  const entities = card(
    "Entity graph",
    "What the passage round the chosen sentence mentions. Solid lines join the mentions of one sentence, and dashed lines join similar ones across sentences.",
  );
  const shown = [
    ...(members.includes("dependency-gnn") ? [tree] : []),
    ...(members.includes("coherence") ? [entities] : []),
  ];
  const passages = passagesOf(sentences);
  const fetched = new Map<Span, Promise<Record<string, TextGraph>>>();
  let latest = 0;

  async function fetchGraphs({ start, end }: Span): Promise<Record<string, TextGraph>> {
    const [result] = await detect([text.slice(start, Math.min(end, start + MAX_CHARACTERS))], { graphs: true });
    if (result.verdict === "unsupported") throw new Error(`this passage is ${result.reason}`);
    return result.graphs ?? {};
  }

  return {
    elements: shown.map(({ element }) => element),
    async choose(index) {
      if (shown.length === 0) return;
      latest = index;
      const passage = passages[index];
      if (!fetched.has(passage)) fetched.set(passage, fetchGraphs(passage));
      try {
        const { "dependency-gnn": words, coherence } = (await fetched.get(passage)) ?? {};
        if (latest !== index) return;
        const isChosen = ({ attributes }: TextGraph["nodes"][number]): boolean => {
          const at = passage.start + (attributes?.start ?? 0);
          return at >= sentences[index].start && at < sentences[index].end;
        };
        if (words) tree.show(drawTree(words.nodes.filter(isChosen), words.edges));
        const chosen = new Set(coherence?.nodes.filter(isChosen).map(({ key }) => key));
        entities.show(
          coherence?.nodes.length
            ? drawEntities(coherence, chosen, entities.element.clientWidth - 48)
            : "No mentions were found.",
        );
      } catch (error) {
        fetched.delete(passage);
        if (latest === index) for (const one of shown) one.show(`Nothing to draw: ${(error as Error).message}.`);
      }
    },
  };
}
