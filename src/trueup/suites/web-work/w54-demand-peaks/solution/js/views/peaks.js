import { demandChart } from "../charts/demand.js";
import { card, sideBySide } from "../components/card.js";
import { field } from "../components/fields.js";
import { figure } from "../components/figures.js";
import { paged } from "../components/pager.js";
import { scroller } from "../components/scroller.js";
import { dataTable, energyColumn, sortRows, textColumn } from "../components/table.js";
import { datesOf, HOUR } from "../data/calendar.js";
import { chargeOf, cheapestLimit } from "../data/charge.js";
import { demands, episodesOf, excessOf, peakOf, usualLimit } from "../data/episodes.js";
import { inPeriod } from "../data/slots.js";
import { sumBy } from "../data/totals.js";
import { el } from "../dom.js";
import { bareKwh, clock, kw, pounds } from "../format.js";

const LIMIT = /^\d+(\.\d{1,3})?$/;
const PART_TITLES = { capacity: "Capacity", excess: "Excess energy", episodes: "Episode fees" };

export const title = () => "Peaks";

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
    excess: excessOf(hours, limit),
    user: meters.find(({ id }) => id === key),
  };
}

function report({ pipeline, filter, params }) {
  // Episodes cross the edges of the period, so they are found in all the data.
  const hours = demands(pipeline.slots({ ...filter, ...pipeline.extent() }));
  const limit = isLimit(params.limit)
    ? Math.round(params.limit * 1000)
    : usualLimit(inPeriod(hours, filter));
  const episodes = episodesOf(hours, limit).map((one) => describe(one, limit, pipeline.meters()));
  return { hours, limit, episodes: sortRows(inPeriod(episodes, filter), "-excess") };
}

export function table(context, { episodes } = report(context)) {
  const link = ({ user, start, date, lastDate }) =>
    el(
      "a",
      {
        href: context.linkTo("meter", { id: user.id, from: date, to: lastDate }),
        "data-key": `episode ${start}`,
      },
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

function daysOf(hours, period) {
  return datesOf(period).map((date) => {
    const own = inPeriod(hours, { from: date, to: date });
    const wh = peakOf(own);
    return { date, wh, description: `${date}: ${own.length ? kw(wh) : "no data"}` };
  });
}

function figures(hours, period, limit) {
  const charge = chargeOf(hours, period, limit);
  return [
    figure("limit", "Limit in force", kw(limit)),
    figure("episodes", "Episodes", charge.count),
    figure("charge", "Charge for the period", pounds(charge.total)),
  ];
}

function costCard({ parts }, onCheapest) {
  const names = Object.keys(parts);
  const piece = (name) => el("span", { class: name, style: `flex: ${parts[name]}` });
  const line = (name) =>
    el(
      "li",
      { class: name },
      PART_TITLES[name],
      el("b", { "data-testid": "part" }, pounds(parts[name])),
    );
  return card(
    "What it costs",
    el("div", { class: "cost-bar" }, names.map(piece)),
    el("ul", { class: "cost-parts" }, names.map(line)),
    el(
      "button",
      { class: "primary", "data-key": "cheapest", onclick: onCheapest },
      "Use the cheapest limit",
    ),
  );
}

export function render(context) {
  const { filter, update, signal } = context;
  const found = report(context);
  const { hours, limit } = found;
  const { columns, rows: all } = table(context, found);
  const { rows, pager } = paged(all, context);
  const setLimit = (watts) => update({ limit: String(watts / 1000), page: "" });
  const headline = sideBySide(...figures(hours, filter, limit));
  const chart = demandChart(daysOf(hours, filter), limit, {
    onPick: ({ date }) => update({ from: date, to: date, page: "" }),
    onDrag: (watts) => headline.replaceChildren(...figures(hours, filter, watts)),
    onSet: setLimit,
    signal,
  });
  return [
    el(
      "div",
      { class: "peaks" },
      headline,
      card("Each day's busiest hour", limitForm(context), scroller("chart", chart)),
      card("Over the line", scroller("table", dataTable({ columns, rows })), pager),
      costCard(chargeOf(hours, filter, limit), () => setLimit(cheapestLimit(hours, filter))),
    ),
  ];
}
