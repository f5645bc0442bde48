import { svg } from "../dom.js";
import { frame, seriesClass } from "./frame.js";
import { attachTooltip } from "./tooltip.js";

const WIDEST = 64;

function asButton(column, onPick) {
  return {
    role: "button",
    tabindex: 0,
    onclick: () => onPick(column),
    onkeydown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPick(column);
    },
  };
}

/** Stacked columns. Each is `{ label, description, parts: [{ key, wh }] }`, with its parts from the bottom up. */
export function columnChart(title, columns, { onPick, signal }) {
  const heights = columns.map(({ parts }) => parts.reduce((total, { wh }) => total + wh, 0));
  const { chart, x, y, slot } = frame(
    title,
    columns.map(({ label }) => label),
    Math.max(0, ...heights),
  );
  const width = Math.min(WIDEST, slot * 0.72);

  columns.forEach((column, index) => {
    const group = svg("g", {
      class: "column",
      "data-testid": "column",
      "aria-label": column.description,
      ...(onPick ? asButton(column, onPick) : { role: "img" }),
    });
    let below = 0;
    for (const { key, wh } of column.parts.filter((part) => part.wh > 0)) {
      group.append(
        svg("rect", {
          class: `segment ${seriesClass(key)}`,
          x: x(index) - width / 2,
          y: y(below + wh),
          width,
          height: y(0) - y(wh),
        }),
      );
      below += wh;
    }
    chart.append(group);
  });
  attachTooltip(chart, signal);
  return chart;
}
