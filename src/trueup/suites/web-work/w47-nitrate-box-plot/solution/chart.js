import { clamp, make } from "./dom.js";
import { rowsOf, swarm } from "./layout.js";
import { printed } from "./statistics.js";

const [INSET, RADIUS, TICK_GAP] = [12, 4, 8];
const [NAME, LABEL_ROW, LEAST_REACH, SPACE, TICK_ROW, BOX] = [24, 16, 16, 12, 20, 24];

/** Writes a text that is centred on x as far as the plot's width allows, and gives its span. */
function write(parent, testid, words, x, width) {
  const node = parent.appendChild(make("text", { "data-testid": testid }, words));
  const length = node.getComputedTextLength();
  const left = clamp(x - length / 2, 0, width - length);
  node.setAttribute("x", left);
  return { node, x, left, right: left + length };
}

function writeName(lane, name, y, width) {
  const node = lane.appendChild(make("text", { "data-testid": "name", y }, name));
  const letters = [...name];
  while (node.getComputedTextLength() > width && letters.pop()) node.textContent = `${letters.join("").trim()}…`;
}

function boxMarks({ low, lower, median, upper, high }, middle, x) {
  const span = (testid, from, to, height) =>
    make("rect", { "data-testid": testid, x: from, y: middle - height / 2, width: to - from, height });
  return [
    span("box", x(lower), x(upper), BOX),
    span("whisker", x(low), x(high), 2),
    span("median", x(median) - 1, x(median) + 1, BOX),
  ];
}

const pointMark = ({ id, value, aside, outlier }, cx, cy) =>
  make("circle", {
    "data-testid": "point",
    "data-sample": id,
    class: outlier ? "outlier" : "sample",
    role: "button",
    tabindex: -1,
    "aria-label": `${id}: ${printed(value)} mg/L`,
    "aria-pressed": aside,
    cx,
    cy,
    r: RADIUS,
  });

/** Gives the top of the next lane. */
function drawLane(plot, site, top, { x, width }) {
  const lane = plot.appendChild(make("g", { "data-site": site.name }));
  writeName(lane, site.name, top + 16, width);
  const outliers = site.points.filter(({ outlier }) => outlier);
  const rows = rowsOf(outliers.map(({ id, value }) => write(lane, "label", `${id} ${printed(value)}`, x(value), width)));
  rows.forEach((row, at) => {
    for (const { node } of row) node.setAttribute("y", top + NAME + at * LABEL_ROW + 12);
  });
  const offsets = swarm(site.points.map(({ value }) => x(value)));
  const reach = Math.max(LEAST_REACH, ...offsets.map((offset) => Math.abs(offset) + RADIUS));
  const middle = top + NAME + rows.length * LABEL_ROW + reach;
  lane.append(make("line", { x1: INSET, x2: width - INSET, y1: middle, y2: middle }));
  if (site.lower) lane.append(...boxMarks(site, middle, x));
  lane.append(...site.points.map((point, at) => pointMark(point, x(point.value), middle + offsets[at])));
  return middle + reach + SPACE;
}

function drawTicks(plot, top, end, width) {
  const group = plot.appendChild(make("g"));
  const divide = (parts) => {
    group.replaceChildren();
    return Array.from({ length: parts + 1 }, (_, at) => {
      const figure = Number(((end * at) / parts).toPrecision(3));
      return write(group, "tick", figure, INSET + ((width - 2 * INSET) * at) / parts, width);
    });
  };
  const tenths = divide(10);
  const isCrowded = tenths.slice(1).some(({ left }, at) => left - tenths[at].right < TICK_GAP);
  for (const { node, x } of isCrowded ? divide(5) : tenths) {
    node.setAttribute("y", top + TICK_ROW - 4);
    group.append(make("line", { x1: x, x2: x, y1: top - 4, y2: top + 2 }));
  }
}

export function drawChart(plot, sites, end) {
  const { width } = plot.getBoundingClientRect();
  const x = (value) => INSET + ((width - 2 * INSET) * value.toNumber()) / end;
  plot.replaceChildren();
  const bottom = sites.reduce((top, site) => drawLane(plot, site, top, { x, width }), 0);
  drawTicks(plot, bottom, end, width);
  plot.setAttribute("height", Math.ceil(bottom + TICK_ROW));
}
