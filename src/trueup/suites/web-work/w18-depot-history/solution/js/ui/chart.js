import { h } from "./dom.js";

const HEIGHT = 240;
const MOST_STEPS = 5;
const DATE_GAP = 8;
const BAR_SHARE = 0.58;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function ticksUpTo(highest) {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * MOST_STEPS >= highest);
    if (!step) continue;
    const steps = Math.max(1, Math.ceil(highest / step));
    return Array.from({ length: steps + 1 }, (_, index) => index * step);
  }
}

/** The dates under the plot, thinned out whenever its width changes. */
function dateAxis(weeks) {
  const dates = weeks.map(({ monday }, index) => {
    const style = `left: ${((index + 0.5) * 100) / weeks.length}%`;
    return h("span", { "data-testid": "date", style }, `${monday.slice(8)}/${monday.slice(5, 7)}`);
  });
  const axis = h("div", { class: "chart-dates" });
  new ResizeObserver(([{ contentRect }]) => {
    axis.replaceChildren(dates.at(-1));
    const room = dates.at(-1).getBoundingClientRect().width + DATE_GAP;
    const nth = Math.ceil((room * weeks.length) / contentRect.width);
    axis.replaceChildren(...dates.filter((_, index) => (weeks.length - 1 - index) % nth === 0));
  }).observe(axis);
  return axis;
}

/** The parts of a bar chart of the weeks' closes. `level` is the reorder level, or null. */
export function chartParts(weeks, level) {
  const ticks = ticksUpTo(Math.max(level, ...weeks.map((week) => week.close)));
  const yOf = (value) => HEIGHT * (1 - value / ticks.at(-1));
  const across = (value, kind) =>
    svg("line", { class: kind, x2: "100%", y1: yOf(value), y2: yOf(value) });
  const column = 100 / weeks.length;
  const bar = ({ close }, index) =>
    close === null
      ? ""
      : svg("rect", {
          "data-testid": "bar",
          class: level !== null && close <= level ? "chart-low" : "",
          x: `${(index + (1 - BAR_SHARE) / 2) * column}%`,
          y: yOf(close),
          width: `${BAR_SHARE * column}%`,
          height: HEIGHT - yOf(close),
        });
  const tick = (value) => h("span", { "data-testid": "tick" }, value.toLocaleString("en-GB"));
  return [
    h("div", { class: "chart-ticks" }, ticks.map(tick)),
    svg(
      "svg",
      { height: HEIGHT, "aria-hidden": true },
      ...ticks.map((value) => across(value, "chart-rule")),
      ...weeks.map(bar),
      level === null ? "" : across(level, "chart-level"),
    ),
    dateAxis(weeks),
  ];
}
