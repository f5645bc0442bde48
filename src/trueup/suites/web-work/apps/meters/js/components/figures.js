import { el } from "../dom.js";
import { kwh, percent, pounds } from "../format.js";
import { note, sideBySide } from "./card.js";

export function figure(testid, label, value) {
  return el(
    "div",
    { class: "card figure" },
    note(label),
    el("p", { class: "figure-value", "data-testid": testid }, value),
  );
}

/** The headline figures of whatever a filter takes in. */
export function headline(pipeline, filter) {
  const total = pipeline.total(filter);
  return sideBySide(
    figure("usage", "Energy used", kwh(total.wh)),
    figure("cost", "Total cost", pounds(total.cost)),
    figure("standing", "Of which standing charges", pounds(total.standing)),
    figure("estimated", "Share that is estimated", percent(total.estimatedWh, total.wh)),
  );
}
