/** What all charts share: their size, a value axis from zero, and labels along the bottom. */

import { el, svg } from "../dom.js";

const WIDTH = 1000;
const HEIGHT = 250;
const MARGIN = { top: 26, right: 8, bottom: 26, left: 52 };
const MOST_TICKS = 5;
const MOST_LABELS = 12;

function tickStep(highest) {
  for (let power = 100; ; power *= 10) {
    const step = [1, 2, 5].map((digit) => digit * power).find((one) => one * MOST_TICKS >= highest);
    if (step) return step;
  }
}

/** Gives the chart's element, with its scales. Values are in watt-hours. */
export function frame(title, labels, highest) {
  const step = tickStep(highest);
  const ticks = Math.max(1, Math.ceil(highest / step));
  const floor = HEIGHT - MARGIN.bottom;
  const slot = (WIDTH - MARGIN.left - MARGIN.right) / labels.length;
  const x = (index) => MARGIN.left + (index + 0.5) * slot;
  const y = (wh) => floor - ((floor - MARGIN.top) * wh) / (ticks * step);

  const chart = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": title },
    svg("text", { x: MARGIN.left - 8, y: 12, "text-anchor": "end" }, "kWh"),
  );
  for (let tick = 0; tick <= ticks; tick++) {
    const level = y(tick * step);
    chart.append(
      svg("line", {
        class: "grid-line",
        x1: MARGIN.left,
        x2: WIDTH - MARGIN.right,
        y1: level,
        y2: level,
      }),
      svg("text", { x: MARGIN.left - 8, y: level + 4, "text-anchor": "end" }, (tick * step) / 1000),
    );
  }
  const every = Math.ceil(labels.length / MOST_LABELS);
  labels.forEach((label, index) => {
    if (index % every === 0)
      chart.append(svg("text", { x: x(index), y: HEIGHT - 6, "text-anchor": "middle" }, label));
  });
  return { chart, x, y, slot };
}

export function seriesClass(name) {
  return `series-${name.toLowerCase()}`;
}

export function legend(names) {
  return el(
    "ul",
    { class: "legend quiet" },
    names.map((name) => el("li", { class: seriesClass(name) }, name)),
  );
}
