import { columnChart } from "../charts/columns.js";
import { card, sideBySide } from "../components/card.js";
import { figure } from "../components/figures.js";
import { energyColumn, sortRows, textColumn } from "../components/table.js";
import { clock, kwh } from "../format.js";

export const title = () => "Typical day";

export function table({ pipeline, filter }) {
  return {
    columns: [textColumn("Hour", (row) => clock(row.hour)), energyColumn("Mean energy", "wh")],
    rows: pipeline.profile(filter),
  };
}

function extremes(hours) {
  const used = hours.filter(({ wh }) => wh > 0);
  const first = (sort) => (used.length ? clock(sortRows(used, sort)[0].hour) : "n/a");
  return sideBySide(
    figure("busiest", "Busiest hour", first("-wh")),
    figure("quietest", "Quietest hour in use", first("wh")),
  );
}

export function render(context) {
  const hours = table(context).rows;
  const columns = hours.map(({ hour, wh }) => ({
    label: clock(hour),
    description: `${clock(hour)}: ${kwh(wh)}`,
    parts: [{ key: "Now", wh }],
  }));
  return [
    extremes(hours),
    card("Hour by hour", columnChart("Mean energy by hour", columns, { signal: context.signal })),
  ];
}
