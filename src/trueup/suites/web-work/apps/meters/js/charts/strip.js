import { svg } from "../dom.js";

const WIDTH = 360;
const HEIGHT = 16;
const FILLED = 0.85;

function stateOf(day) {
  if (!day.hours) return "missing";
  return day.estimatedWh ? "estimated" : "measured";
}

/** One small block for each day, coloured by how well it was measured. */
export function dayStrip(label, days) {
  const slot = WIDTH / days.length;
  const blocks = days.map((day, index) =>
    svg(
      "rect",
      { class: stateOf(day), x: index * slot, width: slot * FILLED, height: HEIGHT },
      svg("title", {}, `${day.from}: ${stateOf(day)}`),
    ),
  );
  return svg(
    "svg",
    { class: "strip", width: WIDTH, height: HEIGHT, role: "img", "aria-label": label },
    blocks,
  );
}
