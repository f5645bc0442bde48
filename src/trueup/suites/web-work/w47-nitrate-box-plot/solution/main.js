import { drawChart } from "./chart.js";
import { parseCsv } from "./csv.js";
import { fillTable, part } from "./dom.js";
import { watchResults } from "./lab.js";
import { afterPress, keepingPlace } from "./reader.js";
import { axisEnd, printed, readSamples, summarise } from "./statistics.js";
import { attachTooltip, isInWindow } from "./tooltip.js";

const [season, rule, outliers] = ["season", "rule", "outliers"].map((id) => document.getElementById(id));
const plot = part("plot");
const setAside = new Set();
let samples = [];
let sites = [];
/** The point that is the chart's stop for the Tab key, once one has had the focus. */
let visited;
/** Where in the window the focused point is, if it is in it. */
let height;

const pointOf = (id) => sites.flatMap(({ points }) => points).find((point) => point.id === id);
const markOf = ({ id }) => plot.querySelector(`[data-sample="${CSS.escape(id)}"]`);

const updateTooltip = attachTooltip(document.querySelector("[role=tooltip]"), (id) => {
  const { site, date, value } = pointOf(id);
  return `${id}, ${site}, ${date}: ${printed(value)} mg/L`;
});

function siteOf([name, own]) {
  const counted = own.filter(({ id }) => !setAside.has(id));
  const summary = summarise(counted.map(({ value }) => value), rule.value);
  const points = own
    .map((one) => ({ ...one, aside: setAside.has(one.id) }))
    .map((one) => ({ ...one, outlier: !one.aside && summary.isOutlier?.(one.value) }))
    .filter(({ outlier }) => outliers.checked || !outlier)
    .sort((a, b) => a.value.compare(b.value) || a.id.localeCompare(b.id));
  return { name, points, ...summary };
}

function byMedian(a, b) {
  const order = a.count && b.count ? b.median.compare(a.median) : b.count - a.count;
  return order || a.name.localeCompare(b.name);
}

function rowOf(site) {
  const values = [site.low, site.lower, site.median, site.upper, site.high];
  const figures = values.map((value) => (value ? printed(value) : "n/a"));
  return [site.name, site.count, ...figures, site.outliers ?? "n/a"];
}

function nearest(site, { value }) {
  const distance = (point) => Math.abs(point.value.minus(value).toNumber());
  return site?.points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

function noteHeight() {
  const mark = document.activeElement;
  height = plot.contains(mark) && isInWindow(mark) ? mark.getBoundingClientRect().top : undefined;
}

function draw(event) {
  // By the time that a resize is reported the page has reflowed, so the height noted before it counts.
  if (event?.type !== "resize") noteHeight();
  const focused = plot.contains(document.activeElement);
  const chosen = samples.filter((sample) => ["All year", sample.season].includes(season.value));
  sites = [...Map.groupBy(chosen, ({ site }) => site)].map(siteOf).sort(byMedian);
  const end = axisEnd(sites.flatMap(({ high, points }) => [high ?? [], points.at(-1).value].flat()));
  part("axis").textContent = `Axis: 0 to ${end} mg/L`;
  fillTable(document.querySelector("tbody"), sites.map(rowOf));
  drawChart(plot, sites, end);

  const lane = focused ? sites.find(({ name }) => name === visited.site) : undefined;
  visited &&= pointOf(visited.id) ?? nearest(lane, visited);
  const stop = visited ? markOf(visited) : plot.querySelector("circle");
  stop?.setAttribute("tabindex", 0);
  if (focused) stop?.focus({ preventScroll: true });
  if (focused && stop && height !== undefined) scrollBy(0, stop.getBoundingClientRect().top - height);
  updateTooltip();
}

function toggle(id) {
  if (!setAside.delete(id)) setAside.add(id);
  draw();
}

// The plot's parent listens, as an SVG element with a focus listener would itself become a stop for the Tab key.
plot.parentElement.addEventListener("focusin", ({ target }) => {
  visited = pointOf(target.dataset.sample);
  plot.querySelector("[tabindex='0']").tabIndex = -1;
  target.tabIndex = 0;
  queueMicrotask(noteHeight);
});

plot.addEventListener("click", ({ target }) => {
  if (target.dataset.sample) toggle(target.dataset.sample);
});

plot.addEventListener("keydown", (event) => {
  const lane = sites.findIndex(({ name }) => name === visited.site);
  const { points } = sites[lane];
  const go = (point) => point && markOf(point).focus();
  const press = () => toggle(visited.id);
  const action = {
    ArrowLeft: () => go(points[points.indexOf(visited) - 1]),
    ArrowRight: () => go(points[points.indexOf(visited) + 1]),
    ArrowUp: () => go(nearest(sites[lane - 1], visited)),
    ArrowDown: () => go(nearest(sites[lane + 1], visited)),
    Enter: press,
    " ": press,
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

document.addEventListener("change", draw);
addEventListener("resize", draw);
addEventListener("scroll", noteHeight);
document.fonts.addEventListener("loadingdone", draw);
watchResults((csv) =>
  afterPress(() => {
    samples = readSamples(parseCsv(csv));
    noteHeight();
    if (height === undefined) keepingPlace(draw);
    else draw();
  }),
);
