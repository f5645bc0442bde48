import { svg } from "../dom.js";
import { frame, seriesClass } from "./frame.js";

/** One line for each series `{ key, values }`. The first is drawn on top. */
export function lineChart(title, labels, series) {
  const { chart, x, y } = frame(
    title,
    labels,
    Math.max(0, ...series.flatMap(({ values }) => values)),
  );
  for (const { key, values } of series.toReversed()) {
    const points = values.map((wh, index) => `${x(index)},${y(wh)}`).join(" ");
    chart.append(svg("polyline", { class: `trace ${seriesClass(key)}`, points }));
  }
  return chart;
}
