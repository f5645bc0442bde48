import { legend } from "../charts/frame.js";
import { lineChart } from "../charts/lines.js";
import { card, note } from "../components/card.js";
import { dataTable, energyColumn, moneyColumn, textColumn } from "../components/table.js";
import { datesOf, periodBefore } from "../data/calendar.js";
import { change, shortDate, span } from "../format.js";

export const title = () => "Compare";

function earlierFilter(filter) {
  return { ...filter, ...periodBefore(filter) };
}

export function table({ pipeline, filter }) {
  const earlier = pipeline.bySite(earlierFilter(filter));
  const rows = pipeline
    .bySite(filter)
    .map((now, index) => ({
      ...now,
      whBefore: earlier[index].wh,
      costBefore: earlier[index].cost,
    }));
  return {
    columns: [
      textColumn("Site", (row) => row.key),
      energyColumn("Energy", "wh"),
      energyColumn("Energy before", "whBefore"),
      { title: "Change", isNumber: true, show: (row) => change(row.wh, row.whBefore) },
      moneyColumn("Cost", "cost"),
      moneyColumn("Cost before", "costBefore"),
    ],
    rows,
  };
}

export function render(context) {
  const { pipeline, filter } = context;
  const earlier = earlierFilter(filter);
  const daily = (period) => pipeline.overTime(period, "day").map(({ wh }) => wh);
  const series = [
    { key: "Now", values: daily(filter) },
    { key: "Before", values: daily(earlier) },
  ];
  return [
    note(`${span(filter)}, against ${span(earlier)}`),
    card(
      "Day by day",
      legend(["Now", "Before"]),
      lineChart("Energy in both periods", datesOf(filter).map(shortDate), series),
    ),
    card("Place by place", dataTable(table(context))),
  ];
}
