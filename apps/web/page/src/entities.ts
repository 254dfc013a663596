import type { TextGraph } from "@kampff/core";
import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from "d3-force";
import { shortened, svg, textWidth } from "./dom.ts";

const MARGIN = 28;

type Placed = Required<Pick<SimulationNodeDatum, "x" | "y">> & {
  key: string;
  name: string;
  half: number;
  isChosen: boolean;
};

/** Laid out before it is shown, and the same every time. `room` is the width to aim for. */
export function drawEntities({ nodes, edges }: TextGraph, chosen: ReadonlySet<string>, room: number): SVGElement {
  const sentences = [...new Set(nodes.map(({ attributes }) => attributes?.sentence))];
  const columns = Math.max(1, Math.min(sentences.length, Math.floor(room / 290)));
  // Each sentence gathers round its own place, in reading order.
  const homes = nodes.map(({ attributes }) => {
    const index = sentences.indexOf(attributes?.sentence);
    return { x: 290 * (index % columns), y: 190 * Math.floor(index / columns) };
  });
  const placed = nodes.map(({ key, attributes }, index): Placed => {
    const name = shortened(String(attributes?.name), 20);
    const { x, y } = homes[index];
    return {
      key,
      name,
      half: textWidth(name, 14) / 2,
      isChosen: chosen.has(key),
      x: x + 30 * Math.cos(index),
      y: y + 30 * Math.sin(index),
    };
  });
  const byKey = new Map(placed.map((node) => [node.key, node]));
  const links = edges.flatMap(({ source, target, attributes }) => {
    const [from, to] = [byKey.get(source), byKey.get(target)];
    return from && to ? { source: from, target: to, type: String(attributes?.type) } : [];
  });
  forceSimulation(placed)
    .force("links", forceLink(links).distance(80).strength(0.02))
    .force("apart", forceManyBody().strength(-40))
    .force("labels", forceCollide<Placed>(({ half }) => 14 + 0.6 * half).iterations(3))
    .force("x", forceX((_, index) => homes[index].x).strength(0.1))
    .force("y", forceY((_, index) => homes[index].y).strength(0.2))
    .stop()
    .tick(300);

  const [left, right] = [
    Math.min(...placed.map(({ x, half }) => x - half)),
    Math.max(...placed.map(({ x, half }) => x + half)),
  ];
  const [top, bottom] = [
    Math.min(...placed.map(({ y }) => y)) - MARGIN,
    Math.max(...placed.map(({ y }) => y)) + MARGIN,
  ];
  const [width, height] = [right - left + 8, bottom - top];
  return svg(
    "svg",
    {
      width,
      height,
      viewBox: `${left - 4} ${top} ${width} ${height}`,
      role: "img",
      "aria-label": `Mentions: ${placed.map(({ name }) => name).join(", ")}`,
    },
    links.map(({ source, target, type }) =>
      svg("line", { class: type, x1: source.x, y1: source.y, x2: target.x, y2: target.y }),
    ),
    placed.map(({ x, y, isChosen }) => svg("circle", { cx: x, cy: y, r: 5, class: isChosen ? "chosen" : undefined })),
    placed.map(({ x, y, name, isChosen }) =>
      svg("text", { x, y: y - 11, "font-weight": isChosen ? 600 : undefined }, name),
    ),
  );
}
