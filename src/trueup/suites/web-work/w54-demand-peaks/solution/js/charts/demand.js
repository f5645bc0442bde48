import { svg } from "../dom.js";
import { kw, shortDate } from "../format.js";
import { asButton, WIDEST } from "./columns.js";
import { frame } from "./frame.js";
import { attachTooltip } from "./tooltip.js";

const KEY_STEPS = { ArrowUp: 100, ArrowDown: -100 };
const DRAG_STEP = 500;
const TAG = { width: 64, height: 22 };

function column(day, index, limit, { x, y, slot, top }, onPick) {
  const width = Math.min(WIDEST, slot * 0.72);
  const piece = (name, from, to) =>
    svg("rect", { class: name, x: x(index) - width / 2, y: y(to), width, height: y(from) - y(to) });
  return svg(
    "g",
    {
      class: "column",
      "data-testid": "column",
      "data-key": `day ${day.date}`,
      "aria-label": day.description,
      ...asButton(day, onPick),
    },
    piece("reach", 0, top),
    piece("within", 0, Math.min(day.wh, limit)),
    day.wh > limit && piece("over", limit, day.wh),
  );
}

function limitLine(limit, { chart, x, y, slot, top }, days, { onDrag, onSet }) {
  const [left, right] = [x(-0.5), x(-0.5) + days * slot];
  const band = (name, from, height) =>
    svg("rect", { class: name, x: from, y: -height / 2, width: right - from, height });
  const label = svg("text", { x: right - TAG.width / 2, y: 4.5, "text-anchor": "middle" });
  const line = svg(
    "g",
    {
      class: "limit-line",
      role: "slider",
      tabindex: 0,
      "data-key": "limit line",
      "aria-label": "Limit line",
      "aria-orientation": "vertical",
      "aria-valuemax": top / 1000,
    },
    band("reach", left, 12),
    band("rule", left, 2),
    band("tag", right - TAG.width, TAG.height),
    label,
  );
  let dragged;

  function show(watts) {
    line.setAttribute("transform", `translate(0 ${y(watts)})`);
    line.setAttribute("aria-valuenow", watts / 1000);
    label.textContent = kw(watts);
  }

  function drag(watts) {
    show(watts);
    onDrag(watts);
  }

  line.addEventListener("keydown", (event) => {
    if (!KEY_STEPS[event.key]) return;
    event.preventDefault();
    onSet(Math.max(0, limit + KEY_STEPS[event.key]));
  });
  line.addEventListener("pointerdown", ({ pointerId }) => line.setPointerCapture(pointerId));
  line.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!line.hasPointerCapture(pointerId)) return;
    const at = new DOMPoint(clientX, clientY).matrixTransform(chart.getScreenCTM().inverse());
    const steps = Math.round((top * (y(0) - at.y)) / (y(0) - y(top)) / DRAG_STEP);
    dragged = DRAG_STEP * Math.max(0, Math.min(steps, Math.floor(top / DRAG_STEP)));
    drag(dragged);
  });
  line.addEventListener("pointerup", () => dragged !== undefined && onSet(dragged));
  line.addEventListener("pointercancel", () => {
    dragged = undefined;
    drag(limit);
  });
  show(limit);
  return line;
}

/** A column for each day, which is `{ date, wh, description }`, and a line at the limit that can be moved. */
export function demandChart(days, limit, actions) {
  const labels = days.map(({ date }) => shortDate(date));
  const highest = Math.max(limit, ...days.map(({ wh }) => wh));
  const scales = frame("The greatest demand of each day", labels, highest, "kW");
  scales.chart.append(
    ...days.map((day, index) => column(day, index, limit, scales, actions.onPick)),
    limitLine(limit, scales, days.length, actions),
  );
  attachTooltip(scales.chart, actions.signal);
  return scales.chart;
}
