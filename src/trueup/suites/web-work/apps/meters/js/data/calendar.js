/** Dates are texts like 2025-10-26. Instants are milliseconds since 1970. */

export const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const london = new Intl.DateTimeFormat("en-CA", {
  timeZone: "Europe/London",
  year: "numeric",
  month: "2-digit",
  day: "2-digit",
  hour: "2-digit",
  hourCycle: "h23",
});

// Formatting is slow, and every meter asks about the same hours.
const knownTimes = new Map();

/** The date and the hour that the co-operative's clocks show at an instant. */
export function localTime(instant) {
  if (!knownTimes.has(instant)) {
    const parts = Object.fromEntries(
      london.formatToParts(instant).map(({ type, value }) => [type, value]),
    );
    knownTimes.set(instant, {
      date: `${parts.year}-${parts.month}-${parts.day}`,
      hour: Number(parts.hour),
    });
  }
  return knownTimes.get(instant);
}

export function isDate(text) {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(date) {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function isWeekend(date) {
  return weekdayOf(date) >= 5;
}

export function mondayOf(date) {
  return addDays(date, -weekdayOf(date));
}

export function lengthOf({ from, to }) {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function datesOf(period) {
  return Array.from({ length: lengthOf(period) }, (_, index) => addDays(period.from, index));
}

/** The period of the same length that ends on the day before this one begins. */
export function periodBefore(period) {
  return { from: addDays(period.from, -lengthOf(period)), to: addDays(period.from, -1) };
}

/** Cuts a period into days or weeks. A week at either end is cut short. */
export function bucketsOf(period, grain) {
  const buckets = new Map();
  for (const date of datesOf(period)) {
    const key = grain === "week" ? mondayOf(date) : date;
    buckets.set(key, { from: buckets.get(key)?.from ?? date, to: date });
  }
  return [...buckets.values()];
}
