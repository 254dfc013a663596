import { groupBy, range } from "@kampff/core";
import { binOf, Ranking, reliability } from "@kampff/metrics";
import * as Plot from "@observablehq/plot";
import type { Prediction } from "../predictions.ts";
import { DIMENSIONS, type Dimension, LENGTH_BANDS } from "../slices.ts";
import { CLASS_NAMES, COLOURS, classHistogram, draw, type Figure } from "./draw.ts";

const MAX_HEAT_ROWS = 24;
const MIN_CELL_TEXTS = 5;

export function rocFigure(systems: readonly (readonly [string, readonly Prediction[]])[]): Figure {
  const humans = systems[0][1].filter(({ label }) => label === 0).length;
  const lowest = Math.min(0.01, 1 / Math.max(humans, 1));
  // At fixed places along the log axis, so that the file stays small however many texts there are.
  const rates = range(201).map((step) => lowest ** (1 - step / 200));
  const points = systems.flatMap(([series, own]) => {
    const { caught } = new Ranking(
      own.map(({ label }) => label),
      own.map(({ score }) => score),
    ).summary(rates);
    return rates.map((rate, index) => ({ series, rate, caught: caught[index] }));
  });
  const ticks = [0.0001, 0.001, 0.01, 0.1, 1].filter((tick) => tick >= lowest);
  const options: Plot.PlotOptions = {
    x: {
      type: "log",
      domain: [lowest, 1],
      ticks,
      tickFormat: (rate: number) => `${100 * rate}%`,
      label: "Human texts flagged",
      grid: true,
    },
    y: { domain: [0, 1], label: "Machine texts caught", grid: true },
    marks: [
      Plot.line(points.toReversed(), {
        x: "rate",
        y: "caught",
        stroke: "series",
        strokeWidth: ({ series }) => (series === systems[0][0] ? 2.5 : 1.2),
      }),
    ],
  };
  return draw(
    "roc",
    "ROC",
    options,
    systems.map(([name]) => name),
    "bottom-right",
  );
}

export function calibrationFigure(predictions: readonly Prediction[]): Figure {
  const points = reliability(
    predictions.map(({ label }) => label),
    predictions.map(({ score }) => score),
  );
  const position = { x: "score", y: "share" };
  return draw("calibration", "Calibration, with the classes weighted equally", {
    x: { domain: [0, 1], label: "Mean score", grid: true },
    y: { domain: [0, 1], label: "Share that is machine", grid: true },
    marks: [
      Plot.line(
        [
          [0, 0],
          [1, 1],
        ],
        { stroke: "#999", strokeDasharray: "4 4" },
      ),
      Plot.line(points, { ...position, stroke: COLOURS[0] }),
      Plot.dot(points, { ...position, fill: COLOURS[0], r: 4 }),
    ],
  });
}

export function scoresFigure(predictions: readonly Prediction[]): Figure {
  const counts = [0, 1].map(() => range(25).fill(0));
  for (const { label, score } of predictions) counts[label][binOf(score, 25)]++;
  return classHistogram("scores", "Scores", "Score", counts, 1 / 25);
}

/** The share of one class that was called machine, by slice and length. None if the data do not have that field. */
export function heatMap(predictions: readonly Prediction[], label: 0 | 1, dimension: Dimension): Figure[] {
  const own = predictions.filter((one) => one.label === label && DIMENSIONS[dimension](one) !== undefined);
  const rows = [...groupBy(own, DIMENSIONS[dimension])]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_HEAT_ROWS);
  const cells = rows.flatMap(([row, texts]) =>
    [...groupBy(texts, DIMENSIONS.length)]
      .filter(([, some]) => some.length >= MIN_CELL_TEXTS)
      .map(([band, some]) => ({
        row,
        band,
        share: some.filter(({ verdict }) => verdict === "machine").length / some.length,
      })),
  );
  if (cells.length === 0) return [];
  const darkest = label === 0 ? 0.1 : 1;
  const position = { x: "band", y: "row" };
  const text = ({ share }: { share: number }): string => `${(100 * share).toFixed(label === 0 ? 1 : 0)}%`;
  const title = `${CLASS_NAMES[label].replace(/^./, (first) => first.toUpperCase())} texts called machine, by ${dimension} and length`;
  return [
    draw(`${CLASS_NAMES[label]}-by-${dimension}`, title, {
      height: 60 + 22 * new Set(cells.map(({ row }) => row)).size,
      marginLeft: 130,
      marginTop: 10,
      x: {
        type: "band",
        domain: LENGTH_BANDS,
        label: "Words, from",
        tickFormat: (band: string) => String(Number.parseInt(band, 10)),
      },
      y: {
        type: "band",
        label: null,
        tickFormat: (name: string) => (name.length > 19 ? `${name.slice(0, 18)}…` : name),
      },
      color: { type: "linear", domain: [0, darkest], scheme: label === 0 ? "reds" : "blues", clamp: true },
      marks: [
        Plot.cell(cells, { ...position, fill: "share" }),
        ...[false, true].map((isDark) =>
          Plot.text(
            cells.filter(({ share }) => share > 0.6 * darkest === isDark),
            { ...position, text, fill: isDark ? "white" : "#222" },
          ),
        ),
      ],
    }),
  ];
}
