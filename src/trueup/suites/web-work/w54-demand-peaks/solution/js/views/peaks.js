import { columnChart } from "../charts/columns.js";
import { card, sideBySide } from "../components/card.js";
import { field } from "../components/fields.js";
import { figure } from "../components/figures.js";
import { paged } from "../components/pager.js";
import { dataTable, energyColumn, sortRows, textColumn } from "../components/table.js";
import { datesOf, HOUR } from "../data/calendar.js";
import { demands, episodesOf, peakOf, usualLimit } from "../data/episodes.js";
import { inPeriod } from "../data/slots.js";
import { sumBy } from "../data/totals.js";
import { el } from "../dom.js";
import { bareKwh, clock, kwh, shortDate } from "../format.js";

const LIMIT = /^\d+(\.\d{1,3})?$/;

export const title = () => "Peaks";

const kw = (wh) => kwh(wh).replace("kWh", "kW");
const isLimit = (text) => LIMIT.test(text);

function startOf({ instant, date, hour }) {
  const zone = (instant / HOUR) % 24 === hour ? "GMT" : "BST";
  return `${date} ${clock(hour)} ${zone}`;
}

function describe(hours, limit, meters) {
  const used = sumBy(
    hours.flatMap(({ slots }) => slots),
    "meter",
    meters.map(({ id }) => id),
  );
  const { key } = sortRows(used, "-wh")[0];
  return {
    date: hours[0].date,
    lastDate: hours.at(-1).date,
    start: startOf(hours[0]),
    hours: hours.length,
    peak: peakOf(hours),
    excess: hours.reduce((total, { wh }) => total + Math.max(0, wh - limit), 0),
    user: meters.find(({ id }) => id === key),
  };
}

function report({ pipeline, filter, params }) {
  // Episodes cross the edges of the period, so they are found in all the data.
  const hours = demands(pipeline.slots({ ...filter, ...pipeline.extent() }));
  const shown = inPeriod(hours, filter);
  const limit = isLimit(params.limit) ? Math.round(params.limit * 1000) : usualLimit(shown);
  const episodes = episodesOf(hours, limit).map((one) => describe(one, limit, pipeline.meters()));
  return { shown, limit, episodes: sortRows(inPeriod(episodes, filter), "-excess") };
}

export function table(context, { episodes } = report(context)) {
  const link = ({ user, date, lastDate }) =>
    el(
      "a",
      { href: context.linkTo("meter", { id: user.id, from: date, to: lastDate }) },
      user.name,
    );
  return {
    columns: [
      textColumn("Start", (row) => row.start),
      textColumn("Hours", (row) => row.hours, { isNumber: true }),
      {
        title: "Peak",
        isNumber: true,
        show: (row) => kw(row.peak),
        bare: (row) => bareKwh(row.peak),
      },
      energyColumn("Excess", "excess"),
      textColumn("Main user", (row) => row.user.name, { show: link }),
    ],
    rows: episodes,
  };
}

function limitForm({ params, update }) {
  const input = el("input", {
    id: "limit",
    "data-key": "limit",
    inputmode: "decimal",
    value: isLimit(params.limit) ? params.limit : "",
  });
  const error = el("p", { class: "error", role: "alert" });
  function submit(event) {
    event.preventDefault();
    const limit = input.value.trim();
    if (limit === "" || isLimit(limit)) update({ limit, page: "" });
    else error.textContent = "Enter a number with up to three decimal places";
  }
  return el(
    "form",
    { class: "toolbar", onsubmit: submit },
    field("Limit in kW", input),
    el("button", { "data-key": "apply" }, "Apply"),
    error,
  );
}

function dailyChart(hours, { filter, update, signal }) {
  const columns = datesOf(filter).map((date) => {
    const own = inPeriod(hours, { from: date, to: date });
    const wh = peakOf(own);
    return {
      date,
      label: shortDate(date),
      description: `${date}: ${own.length ? kw(wh) : "no data"}`,
      parts: [{ key: "Peak", wh }],
    };
  });
  const onPick = ({ date }) => update({ from: date, to: date, page: "" });
  return columnChart("The greatest demand of each day", columns, { onPick, signal });
}

export function render(context) {
  const found = report(context);
  const { columns, rows: all } = table(context, found);
  const { rows, pager } = paged(all, context);
  return [
    sideBySide(
      figure("limit", "In force", kw(found.limit)),
      figure("episodes", "Episodes", all.length),
    ),
    card("Over the line", limitForm(context), dataTable({ columns, rows }), pager),
    card("Each day's busiest hour", dailyChart(found.shown, context)),
  ];
}
