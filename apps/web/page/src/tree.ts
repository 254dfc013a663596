import type { TextGraph } from "@kampff/core";
import { shortened, svg, textWidth } from "./dom.ts";

const [GAP, STEP, MARGIN] = [18, 24, 24];

/** Words in a row, with an arrow from each head to its dependent. Longer arcs rise over the ones inside them. */
export function drawTree(words: TextGraph["nodes"], edges: TextGraph["edges"]): SVGElement {
  const place = new Map(words.map(({ key }, index) => [key, index]));
  const arcs = edges
    .flatMap(({ source, target, attributes }) => {
      const [head, dependent, relation] = [place.get(source), place.get(target), String(attributes?.relation)];
      if (head === undefined || dependent === undefined || relation === "root") return [];
      return { head, dependent, relation, low: Math.min(head, dependent), high: Math.max(head, dependent), level: 1 };
    })
    .sort((a, b) => a.high - a.low - (b.high - b.low));
  for (const [index, arc] of arcs.entries()) {
    const under = arcs.slice(0, index).filter(({ low, high }) => low < arc.high && high > arc.low);
    arc.level = 1 + Math.max(0, ...under.map(({ level }) => level));
  }

  let width = MARGIN;
  const columns = words.map(({ attributes }, index) => {
    const [form, tag] = [shortened(String(attributes?.form), 24), String(attributes?.tag)];
    const label = arcs.find(({ dependent }) => dependent === index)?.relation ?? "";
    const size = GAP + Math.max(textWidth(form, 14), textWidth(tag, 11), textWidth(label, 11) + 4);
    width += size;
    return { form, tag, x: width - size / 2 };
  });
  const floor = STEP * (1 + Math.max(0, ...arcs.map(({ level }) => level))) + 16;
  const arrow = (x: number): SVGElement => svg("path", { class: "arrow", d: `M${x - 3} ${floor - 6}h6l-3 6z` });

  const drawn = arcs.map(({ head, dependent, level }) => {
    const side = Math.sign(dependent - head);
    const [from, to, top] = [columns[head].x + 6 * side, columns[dependent].x, floor - STEP * level];
    return [
      svg("path", {
        d: `M${from} ${floor}V${top + 8}q0 -8 ${8 * side} -8H${to - 8 * side}q${8 * side} 0 ${8 * side} 8V${floor}`,
      }),
      arrow(to),
    ];
  });
  const labels = arcs.map(({ head, dependent, level, relation }) =>
    svg(
      "text",
      { class: "small", x: (columns[head].x + columns[dependent].x) / 2, y: floor - STEP * level - 4 },
      relation,
    ),
  );
  const roots = columns
    .filter((_, index) => arcs.every(({ dependent }) => dependent !== index))
    .flatMap(({ x }) => [
      svg("path", { d: `M${x} 16V${floor}` }),
      arrow(x),
      svg("text", { class: "small", x, y: 11 }, "root"),
    ]);
  const row = columns.flatMap(({ form, tag, x }) => [
    svg("text", { x, y: floor + 18 }, form),
    svg("text", { class: "small", x, y: floor + 35 }, tag),
  ]);
  const summary = arcs.map(
    ({ head, dependent, relation }) => `${columns[dependent].form} is ${relation} of ${columns[head].form}`,
  );
  return svg(
    "svg",
    { width: width + MARGIN, height: floor + 46, role: "img", "aria-label": summary.join("; ") },
    drawn.flat(),
    roots,
    labels,
    row,
  );
}
