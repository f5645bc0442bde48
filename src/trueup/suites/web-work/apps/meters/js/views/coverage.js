import { dayStrip } from "../charts/strip.js";
import { card, note } from "../components/card.js";
import { paged } from "../components/pager.js";
import { dataTable, energyColumn, textColumn } from "../components/table.js";
import { el } from "../dom.js";
import { percent } from "../format.js";

export const title = () => "Coverage";

function daysOf(pipeline, filter, meter) {
  return pipeline.overTime({ ...filter, meter: meter.id }, "day");
}

export function table({ pipeline, filter, linkTo }) {
  const rows = pipeline
    .byMeter(filter)
    .map((meter) => ({ ...meter, days: daysOf(pipeline, filter, meter) }));
  return {
    columns: [
      textColumn("Meter", (row) => row.name, {
        show: (row) => el("a", { href: linkTo("meter", { id: row.id }) }, row.name),
      }),
      { title: "Day by day", show: (row) => dayStrip(`The days of ${row.name}`, row.days) },
      textColumn("Hours with data", (row) => row.hours, { isNumber: true }),
      energyColumn("Estimated", "estimatedWh"),
      { title: "Share", isNumber: true, show: (row) => percent(row.estimatedWh, row.wh) },
    ],
    rows,
  };
}

export function render(context) {
  const { columns, rows: all } = table(context);
  const { rows, pager } = paged(all, context);
  return [
    card(
      "How well each meter was read",
      note(
        "Green days were measured, orange ones are partly estimated, and grey ones have no data.",
      ),
      dataTable({ columns, rows }),
      pager,
    ),
  ];
}
