// A small line chart, drawn at the size of its place so that its text stays crisp.

import { make, makeSVG } from "./dom.js";

const MARGIN = { left: 38, right: 8, top: 8, bottom: 24 };

/**
 * @typedef {object} Chart
 * @property {number[]} line oldest first
 * @property {{value: number, title: string}[]} [dots] one for each point of the line
 * @property {[number, number]} [range] to show, filled below the line; else that of the values
 * @property {string} unit
 * @property {string} noun for what a point is
 * @property {number} [span] how many of those the line covers, if a point stands for several
 * @property {string} tooFew what to say in place of a line of one point
 * @property {string} summary for a screen reader
 */

/**
 * Returns three to six round values that span a range.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const rough = Math.max(high - low, 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((n) => n * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 2) + 1;
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(6)));
}

/**
 * @param {HTMLElement} place
 * @param {Chart} chart
 */
export function drawChart(place, { line, dots = [], range, unit, noun, span = line.length, tooFew, summary }) {
  if (line.length < 2) return place.replaceChildren(make("p", { class: "aside" }, tooFew));
  place.replaceChildren(); // with that sentence in it, the place is lower
  const { clientWidth: width, clientHeight: height } = place;
  const values = range ?? [...line, ...dots.map((dot) => dot.value)];
  const levels = ticks(Math.min(...values), Math.max(...values));
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  /** @param {number} i */
  const x = (i) => MARGIN.left + (i / (line.length - 1)) * (right - MARGIN.left);
  /** @param {number} value */
  const y = (value) => Math.round(bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top)) + 0.5;

  const points = line.map((value, i) => `${x(i)},${y(value)}`).join(" ");
  const svg = makeSVG("svg", { width, height, role: "img", "aria-label": summary });
  for (const level of levels) {
    svg.append(
      makeSVG("line", { x1: MARGIN.left, x2: right, y1: y(level), y2: y(level) }),
      makeSVG("text", { x: MARGIN.left - 8, y: y(level) + 4, "text-anchor": "end" }, `${level}${unit}`),
    );
  }
  if (range)
    svg.append(makeSVG("polygon", { class: "area", points: `${x(0)},${bottom} ${points} ${right},${bottom}` }));
  svg.append(
    makeSVG("polyline", { class: "trend", points }),
    ...dots.map(({ value, title }, i) =>
      makeSVG("circle", { cx: x(i), cy: y(value), r: 3.5 }, makeSVG("title", {}, title)),
    ),
    makeSVG("text", { x: MARGIN.left, y: height - 4 }, `${span} ${noun}s ago`),
    makeSVG("text", { x: right, y: height - 4, "text-anchor": "end" }, "latest"),
  );
  place.replaceChildren(svg);
}
