/** Answers the views' questions. A filter is `{ from, to, site, band, meter }`, of which the last three may be empty. */

import { createCache } from "./cache.js";
import { localTime } from "./calendar.js";
import { applyCorrections } from "./readings.js";
import { inBand, inPeriod, slotsOf } from "./slots.js";
import { BANDS } from "./tariffs.js";
import { dayProfile, sum, sumBy, timeline } from "./totals.js";

const METERS_KEPT = 200;
const ANSWERS_KEPT = 60;

export function createPipeline() {
  // Entries of both caches are tagged with the ids of the meters that they were made from.
  const perMeter = createCache(METERS_KEPT);
  const answers = createCache(ANSWERS_KEPT);
  let book = { meters: [], readings: [], corrections: [], tariffs: [] };
  let edits = [];

  function load(next) {
    book = next;
    perMeter.clear();
    answers.clear();
  }

  function setEdits(next) {
    const added = next.filter((edit) => !edits.includes(edit));
    const removed = edits.filter((edit) => !next.includes(edit));
    edits = next;
    for (const edit of [...added, ...removed]) {
      const meter = book.readings.find(({ id }) => id === edit.reading)?.meter;
      perMeter.invalidate(meter);
      answers.invalidate(meter);
    }
  }

  function corrections() {
    const highest = Math.max(0, ...book.corrections.map(({ seq }) => seq));
    const own = edits.map((edit, index) => ({ ...edit, seq: highest + 1 + index }));
    return [...book.corrections, ...own];
  }

  function readings(id) {
    return perMeter.get(`readings ${id}`, [id], () => {
      const own = book.readings.filter(({ meter }) => meter === id);
      return applyCorrections(own, corrections());
    });
  }

  function meterSlots(meter) {
    const tariff = book.tariffs.find(({ id }) => id === meter.tariff);
    return perMeter.get(`slots ${meter.id}`, [meter.id], () =>
      slotsOf(meter, readings(meter.id), tariff),
    );
  }

  function metersOf({ site, meter }) {
    return book.meters.filter(
      (one) => (!site || one.site === site) && (!meter || one.id === meter),
    );
  }

  function ask(question, filter, compute) {
    const key = JSON.stringify([
      question,
      filter.from,
      filter.to,
      filter.site,
      filter.band,
      filter.meter,
    ]);
    const tags = metersOf(filter).map(({ id }) => id);
    return answers.get(key, tags, compute);
  }

  function slots(filter) {
    return ask("slots", filter, () => {
      const chosen = inPeriod(metersOf(filter).flatMap(meterSlots), filter);
      return filter.band ? inBand(chosen, filter.band) : chosen;
    });
  }

  function sites() {
    return [...new Set(book.meters.map(({ site }) => site))].sort();
  }

  /** From the date of the first reading to that of the last. */
  function extent() {
    return answers.get("extent", [], () => {
      const dates = book.readings.map(({ at }) => localTime(Date.parse(at)).date).sort();
      return { from: dates[0], to: dates.at(-1) };
    });
  }

  function byMeter(filter) {
    return ask("by meter", filter, () => {
      const meters = metersOf(filter);
      const totals = sumBy(
        slots(filter),
        "meter",
        meters.map(({ id }) => id),
      );
      return meters.map((meter, index) => ({ ...meter, ...totals[index] }));
    });
  }

  function bySite(filter) {
    return ask("by site", filter, () =>
      sumBy(slots(filter), "site", filter.site ? [filter.site] : sites()),
    );
  }

  function byBand(filter) {
    return ask("by band", filter, () => sumBy(slots(filter), "band", BANDS));
  }

  function total(filter) {
    return ask("total", filter, () => sum(slots(filter)));
  }

  function overTime(filter, grain) {
    return ask(`by ${grain}`, filter, () => timeline(slots(filter), filter, grain));
  }

  function profile(filter) {
    return ask("profile", filter, () => dayProfile(slots(filter)));
  }

  return {
    load,
    setEdits,
    meters: () => book.meters,
    tariffs: () => book.tariffs,
    sites,
    extent,
    readings,
    slots,
    total,
    byMeter,
    bySite,
    byBand,
    overTime,
    profile,
  };
}
