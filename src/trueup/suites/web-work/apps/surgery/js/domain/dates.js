const DAY = 86400000;
const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const written = (time) => new Date(time).toISOString().slice(0, 10);

export function addDays(date, days) {
  return written(Date.parse(date) + days * DAY);
}

/** A day that the month lacks becomes its last. */
export function addMonths(date, months) {
  const [year, month, day] = date.split("-").map(Number);
  const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return written(Date.UTC(year, month - 1 + months, Math.min(day, lastDay)));
}

export function weekday(date) {
  return WEEKDAYS[new Date(date).getUTCDay()];
}

export function mondayOf(date) {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** As in `Wed 11 Mar`. */
export function shortDate(date) {
  const [, month, day] = date.split("-").map(Number);
  return `${weekday(date)} ${day} ${MONTHS[month - 1]}`;
}

/** As in `Wed 11 Mar 2026`. */
export function longDate(date) {
  return `${shortDate(date)} ${date.slice(0, 4)}`;
}

export function toMinutes(time) {
  const [hours, minutes] = time.split(":").map(Number);
  return hours * 60 + minutes;
}

export function toTime(minutes) {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}
