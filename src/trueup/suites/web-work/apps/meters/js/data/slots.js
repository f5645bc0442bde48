/** A slot is one hour of one meter, with its band and its cost. All totals are sums of slots. */

import { localTime } from "./calendar.js";
import { spread, toIntervals } from "./readings.js";
import { rateAt, versionOn } from "./tariffs.js";

export const PENNY = 10_000;

export function slotsOf(meter, readings, tariff) {
  const charged = new Set();
  return toIntervals(meter, readings)
    .flatMap(spread)
    .map(({ instant, wh, estimated }) => {
      const { date, hour } = localTime(instant);
      const version = versionOn(tariff, date);
      const { band, price } = rateAt(version, date, hour);
      // The first slot of a date carries that date's standing charge.
      const standing = charged.has(date) ? 0 : version.standing * PENNY;
      charged.add(date);
      return {
        meter: meter.id,
        site: meter.site,
        instant,
        date,
        hour,
        band,
        wh,
        estimated,
        energy: wh * price,
        standing,
      };
    });
}

export function inPeriod(slots, { from, to }) {
  return slots.filter(({ date }) => from <= date && date <= to);
}

export function inBand(slots, band) {
  return slots.filter((slot) => slot.band === band).map((slot) => ({ ...slot, standing: 0 }));
}
