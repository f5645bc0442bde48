/** What an hour costs. */

import { addDays, isWeekend } from "./calendar.js";

export const BANDS = ["Night", "Day", "Peak"];

/** Gives the version of a tariff that is in force on a date. */
export function versionOn(tariff, date) {
  const versions = tariff.versions.toSorted((a, b) => a.from.localeCompare(b.from));
  return versions.findLast((version) => version.from <= date) ?? versions[0];
}

function holdsOn(window, date) {
  return window.days === "all" || (window.days === "weekends") === isWeekend(date);
}

function covers(window, date, hour) {
  if (window.from < window.to) {
    return window.from <= hour && hour < window.to && holdsOn(window, date);
  }
  if (hour >= window.from) return holdsOn(window, date);
  return hour < window.to && holdsOn(window, addDays(date, -1));
}

/** Gives `{ band, price }` for an hour from 0 to 23 of a date, by one version of a tariff. */
export function rateAt(version, date, hour) {
  const window = version.windows.findLast((one) => covers(one, date, hour));
  return window
    ? { band: window.band, price: window.price }
    : { band: "Day", price: version.price };
}
