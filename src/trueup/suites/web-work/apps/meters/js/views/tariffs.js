import { card, note } from "../components/card.js";
import { dataTable, textColumn } from "../components/table.js";
import { versionOn } from "../data/tariffs.js";
import { clock } from "../format.js";

const DAYS = { all: "Every day", weekdays: "Monday to Friday", weekends: "Saturday and Sunday" };

export const title = () => "Tariffs";

function ratesOf(tariff, date) {
  const version = versionOn(tariff, date);
  const windows = version.windows.map((window) => ({
    band: window.band,
    when: `${DAYS[window.days]}, ${clock(window.from)} to ${clock(window.to)}`,
    price: window.price,
  }));
  const rest = {
    band: "Day",
    when: windows.length ? "At all other times" : "At all times",
    price: version.price,
  };
  return [...windows, rest].map((rate) => ({
    ...rate,
    tariff: tariff.name,
    standing: version.standing,
  }));
}

export function table({ pipeline, filter }) {
  return {
    columns: [
      textColumn("Tariff", (row) => row.tariff),
      textColumn("Band", (row) => row.band),
      textColumn("When", (row) => row.when),
      textColumn("Pence a kWh", (row) => (row.price / 10).toFixed(1), { isNumber: true }),
      textColumn("Pence a day", (row) => row.standing, { isNumber: true }),
    ],
    rows: pipeline.tariffs().flatMap((tariff) => ratesOf(tariff, filter.to)),
  };
}

export function render(context) {
  return [card("Prices", note(`As in force on ${context.filter.to}`), dataTable(table(context)))];
}
