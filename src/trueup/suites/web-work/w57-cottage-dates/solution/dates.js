// A date is its ISO text, which sorts as dates do. A month is the date of its first day.
const DAY = 86_400_000;

const iso = (time) => new Date(time).toISOString().slice(0, 10);
export const plus = (date, days) => iso(Date.parse(date) + days * DAY);
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;
export const datesFrom = (from, until) => Array.from({ length: daysBetween(from, until) }, (_, day) => plus(from, day));
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;
export const monthOf = (date) => `${date.slice(0, 8)}01`;
export const written = (date) => date?.split("-").reverse().join("/") ?? "";
export const spoken = (date, parts) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

export function monthsOn(date, months) {
  const [year, month, day] = date.split("-").map(Number);
  const last = new Date(Date.UTC(year, month + months, 0));
  return iso(last.setUTCDate(Math.min(day, last.getUTCDate())));
}

/** The text, if it is a date. `Date.parse` alone would take 31 February. */
export function checked(text) {
  const time = Date.parse(text);
  return Number.isFinite(time) && iso(time) === text ? text : undefined;
}

export function typed(text) {
  const [, day, month, year] = text.trim().match(/^(\d\d?)\/(\d\d?)\/(\d{4})$/) ?? [];
  return year && checked(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`);
}
