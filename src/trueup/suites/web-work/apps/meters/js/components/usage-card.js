import { oneOf } from "../address.js";
import { columnChart } from "../charts/columns.js";
import { legend } from "../charts/frame.js";
import { BANDS } from "../data/tariffs.js";
import { el } from "../dom.js";
import { kwh, shortDate, span } from "../format.js";
import { card } from "./card.js";
import { choice } from "./fields.js";

const GRAINS = [
  ["day", "Day"],
  ["week", "Week"],
];

export function grainOf(params) {
  return oneOf(params.grain, ["day", "week"], "day");
}

/** Usage over time. A click on a column narrows the period to it. */
export function usageCard({ pipeline, params, update, signal }, filter) {
  const grain = grainOf(params);
  const columns = pipeline
    .overTime(filter, grain)
    .map((bucket) => ({
      from: bucket.from,
      to: bucket.to,
      label: shortDate(bucket.from),
      description: `${span(bucket)}: ${kwh(bucket.wh)}`,
      parts: bucket.bands,
    }));
  const onPick = ({ from, to }) => update({ from, to, grain: "", page: "" });
  return card(
    "Usage over time",
    el(
      "div",
      { class: "title-row" },
      choice("grain", "Group by", GRAINS, grain, (value) => update({ grain: value })),
      legend(BANDS),
    ),
    columnChart("Energy by band", columns, { onPick, signal }),
  );
}
