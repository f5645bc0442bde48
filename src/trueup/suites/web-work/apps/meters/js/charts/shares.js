import { el, svg } from "../dom.js";
import { kwh } from "../format.js";

/** A bar for each total, which sets a filter when pressed and clears it when pressed again. */
export function shareBars(name, totals, { chosen, onChoose, classOf = () => "" }) {
  const highest = Math.max(1, ...totals.map(({ wh }) => wh));
  return totals.map(({ key, wh }) =>
    el(
      "button",
      {
        class: `share ${classOf(key)}`,
        "data-testid": `${name}-share`,
        "data-key": `${name} ${key}`,
        "aria-pressed": String(key === chosen),
        onclick: () => onChoose(key === chosen ? "" : key),
      },
      el("span", {}, key),
      el("span", {}, kwh(wh)),
      svg(
        "svg",
        { width: "100%", height: 8, "aria-hidden": "true" },
        svg("rect", { width: `${(100 * wh) / highest}%`, height: 8, rx: 3 }),
      ),
    ),
  );
}
