// Charts, placed in percentages so that they fit any width and their text keeps its size.
import { element } from "../element.js";
import { agentLabel } from "./controls.js";
import { asBrief } from "./figures.js";

const at = (share) => `${(100 * share).toFixed(2)}%`;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
/** The room that a label takes, as a share of the plot. */
const LABEL = { width: 0.38, height: 0.085 };
const DOT = 0.04;
/** A longer name does not fit beside its dot, and is given in a legend. */
const LONGEST_LABEL = 12;

const isLevel = (a, b) => Math.abs(a - b) < LABEL.height * 0.99;

/** A value and its interval on a scale from `least` to `most`. */
export function intervalBar(value, [low, high], color, label, [least, most] = [0, 1]) {
  const share = (one) => at((one - least) / (most - least));
  const style = `--color: ${color}; --low: ${share(low)}; --high: ${share(high)}; --value: ${share(value)}`;
  return element(
    "span",
    { class: "interval", style, role: "img", "aria-label": label, title: label },
    element("i"),
    element("b"),
  );
}

export const quarterScale = () =>
  element(
    "span",
    { class: "scale", "aria-hidden": true },
    QUARTERS.map((share) => element("span", { style: `left: ${at(share)}` }, String(share))),
  );

/** Four steps of a round size that hold the largest value. */
function ticksTo(largest) {
  const power = 10 ** Math.floor(Math.log10((largest || 1) / 4));
  const step = [1, 2, 2.5, 5, 10].map((factor) => factor * power).find((size) => size * 4 >= largest);
  return [0, 1, 2, 3, 4].map((count) => count * step);
}

/** Scores against an amount. A label that would meet another, or a dot, moves a line, or is left to the point's title. */
export function scatter(points, write) {
  const ticks = ticksTo(Math.max(...points.map(({ amount }) => amount)));
  const [taken, unlabelled] = [[], []];
  const marks = points.map(({ agent, amount, mean, interval }) => {
    const x = amount / ticks[4];
    const middle = x + (x > 0.6 ? -LABEL.width : LABEL.width) / 2;
    const meetsLabel = (y) => taken.some(([u, v]) => Math.abs(u - middle) < LABEL.width && isLevel(v, y));
    const meetsDot = (y) =>
      points.some((one) => {
        const ahead = (one.amount / ticks[4] - x) * Math.sign(middle - x);
        return ahead > 0 && ahead < LABEL.width + DOT && isLevel(one.mean, y);
      });
    const isFree = (y) => y >= 0 && y <= 1 && !meetsLabel(y) && !meetsDot(y);
    const y = [0, 1, -1, 2, -2].map((lines) => mean + lines * LABEL.height).find(isFree);
    if (y !== undefined) taken.push([middle, y]);
    const isListed = y === undefined || agent.name.length > LONGEST_LABEL;
    const name = isListed ? String(unlabelled.push(agent)) : agent.name;
    const label = `${agent.name}: ${asBrief(mean)} at ${write(amount)}`;
    const style = `left: ${at(x)}; --color: ${agent.color}; --low: ${at(interval[0])}; --high: ${at(interval[1])}; --value: ${at(mean)}`;
    return element(
      "div",
      { class: "point", style },
      element("i"),
      element("b", { role: "img", "aria-label": label, title: label }),
      y !== undefined && element("span", { class: x > 0.6 ? "before" : null, style: `bottom: ${at(y)}` }, name),
    );
  });
  const entries = unlabelled.map((agent) => element("li", {}, agentLabel(agent)));
  const plot = element(
    "div",
    { class: "scatter" },
    QUARTERS.map((share) =>
      element("span", { class: "level", style: `bottom: ${at(share)}` }, element("span", {}, String(share))),
    ),
    ticks.map((tick, count) => element("span", { class: "tick", style: `left: ${at(count / 4)}` }, write(tick))),
    marks,
  );
  return [plot, entries.length > 0 && element("ol", { class: "legend" }, entries)];
}
