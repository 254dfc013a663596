import type { TextGraph } from "@kampff/core";
import { shortened, svg } from "./dom.ts";

const [CELL, BULGE, ROW, GAP] = [232, 44, 25, 22];

/** Each sentence's mentions stand in a column, so that no label can cover another. `room` is the width to fill. */
export function drawEntities({ nodes, edges }: TextGraph, chosen: ReadonlySet<string>, room: number): SVGElement {
  const sentences = [...new Set(nodes.map(({ attributes }) => attributes?.sentence))];
  const columns = Math.max(1, Math.min(sentences.length, Math.floor(room / CELL)));
  let [top, bottom] = [0, 0];
  const placed = sentences.flatMap((sentence, cell) => {
    if (cell % columns === 0) top = bottom + GAP;
    const own = nodes.filter(({ attributes }) => attributes?.sentence === sentence);
    bottom = Math.max(bottom, top + ROW * own.length);
    return own.map(({ key, attributes }, row) => ({
      key,
      name: String(attributes?.name),
      x: BULGE + CELL * (cell % columns),
      y: top + ROW * row,
    }));
  });
  const byKey = new Map(placed.map((node) => [node.key, node]));
  const links = edges.flatMap(({ source, target, attributes }) => {
    const [from, to] = [byKey.get(source), byKey.get(target)];
    if (!from || !to) return [];
    // Curves bow to the left, clear of the labels, and further for ends that lie further apart.
    const bow = 1.3 * BULGE * Math.tanh((Math.abs(to.y - from.y) + Math.abs(to.x - from.x)) / (4 * ROW));
    const lift = from.x === to.x ? 0 : ROW * 0.7;
    const d = `M${from.x} ${from.y}C${from.x + (from.x < to.x ? bow : -bow)} ${from.y + lift} ${to.x - bow} ${to.y + lift} ${to.x} ${to.y}`;
    return svg("path", { class: String(attributes?.type), d });
  });
  return svg(
    "svg",
    {
      width: CELL * columns,
      height: bottom,
      role: "img",
      "aria-label": `Mentions: ${placed.map(({ name }) => name).join(", ")}`,
    },
    links,
    placed.map(({ key, name, x, y }) =>
      svg(
        "g",
        { class: chosen.has(key) ? "mention chosen" : "mention" },
        svg("title", {}, name),
        svg("circle", { cx: x, cy: y, r: 6 }),
        svg("text", { x: x + 11, y: y + 5 }, shortened(name, 22)),
      ),
    ),
  );
}
