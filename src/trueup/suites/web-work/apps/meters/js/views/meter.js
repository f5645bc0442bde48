import { card, note } from "../components/card.js";
import { correctionForm } from "../components/correction-form.js";
import { headline } from "../components/figures.js";
import { paged } from "../components/pager.js";
import { dataTable, sortRows, textColumn } from "../components/table.js";
import { usageCard } from "../components/usage-card.js";
import { localTime } from "../data/calendar.js";
import { inPeriod } from "../data/slots.js";
import { el } from "../dom.js";
import { clock } from "../format.js";

function meterOf({ pipeline, params }) {
  return pipeline.meters().find(({ id }) => id === params.id);
}

export const title = (context) => meterOf(context)?.name ?? "Unknown meter";

function timed(reading) {
  const instant = Date.parse(reading.at);
  return { ...reading, instant, ...localTime(instant) };
}

/** The readings of the period, newest first. */
export function table({ pipeline, filter, params, update }) {
  const correct = (row) =>
    el(
      "button",
      {
        "aria-label": `Correct ${row.id}`,
        "data-key": `correct ${row.id}`,
        onclick: () => update({ correct: row.id }),
      },
      "Correct",
    );
  return {
    columns: [
      textColumn("Reading", (row) => row.id),
      textColumn("Taken", (row) => `${row.date} ${clock(row.hour)}`),
      textColumn("Dial", (row) => row.value ?? "struck out", { isNumber: true }),
      textColumn("Note", (row) => (row.fitted ? "New dial" : "")),
      { title: "Action", show: correct },
    ],
    rows: sortRows(inPeriod(pipeline.readings(params.id).map(timed), filter), "-instant"),
  };
}

function openForm(meter, { pipeline, params, store, update, signal }) {
  const reading = pipeline.readings(meter.id).find(({ id }) => id === params.correct);
  if (!reading) return null;
  const close = () => update({ correct: "" });
  function onSave(value) {
    close();
    store.correct(reading.id, value);
  }
  return correctionForm(meter, reading, { onSave, onCancel: close, signal });
}

export function render(context) {
  const meter = meterOf(context);
  if (!meter) return [note("The register has no such meter.")];

  const filter = { ...context.filter, site: "", meter: meter.id };
  const tariff = context.pipeline.tariffs().find(({ id }) => id === meter.tariff);
  const { columns, rows: all } = table(context);
  const { rows, pager } = paged(all, context);
  return [
    note(`Meter ${meter.id} at ${meter.site}, on ${tariff.name}`),
    headline(context.pipeline, filter),
    card("Readings", openForm(meter, context), dataTable({ columns, rows }), pager),
    usageCard(context, filter),
  ];
}
