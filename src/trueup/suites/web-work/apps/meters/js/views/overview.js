import { seriesClass } from "../charts/frame.js";
import { shareBars } from "../charts/shares.js";
import { card, note, sideBySide } from "../components/card.js";
import { headline } from "../components/figures.js";
import { energyColumn, moneyColumn, sortRows, textColumn } from "../components/table.js";
import { grainOf, usageCard } from "../components/usage-card.js";
import { el } from "../dom.js";
import { kwh } from "../format.js";

const RANKED = 3;

export const title = () => "Overview";

export function table({ pipeline, filter, params }) {
  return {
    columns: [
      textColumn("From", (row) => row.from),
      textColumn("To", (row) => row.to),
      energyColumn("Energy", "wh"),
      moneyColumn("Cost", "cost"),
    ],
    rows: pipeline.overTime(filter, grainOf(params)),
  };
}

function siteCard({ pipeline, filter, update }) {
  const totals = pipeline.bySite({ ...filter, site: "" });
  return card(
    "Where",
    shareBars("site", totals, { chosen: filter.site, onChoose: (site) => update({ site }) }),
  );
}

function bandCard({ pipeline, filter, update }) {
  const totals = pipeline.byBand({ ...filter, band: "" });
  return card(
    "When",
    shareBars("band", totals, {
      chosen: filter.band,
      onChoose: (band) => update({ band }),
      classOf: seriesClass,
    }),
  );
}

function rankingCard({ pipeline, filter, linkTo }) {
  const biggest = sortRows(pipeline.byMeter(filter), "-wh").slice(0, RANKED);
  const entry = (meter) =>
    el(
      "li",
      { "data-testid": "ranked" },
      el("a", { href: linkTo("meter", { id: meter.id }) }, meter.name),
      note(kwh(meter.wh)),
    );
  return card("Biggest users", el("ol", { class: "ranking" }, biggest.map(entry)));
}

export function render(context) {
  return [
    headline(context.pipeline, context.filter),
    usageCard(context, context.filter),
    sideBySide(siteCard(context), bandCard(context), rankingCard(context)),
  ];
}
