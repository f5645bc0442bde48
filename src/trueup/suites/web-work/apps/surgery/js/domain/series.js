import { addDays, addMonths } from "./dates.js";
import { byTime, roomFor } from "./schedule.js";

const STEPS = {
  weekly: (date, count) => addDays(date, 7 * count),
  fortnightly: (date, count) => addDays(date, 14 * count),
  monthly: addMonths,
};

export function seriesDates(first, repeat, visits) {
  if (!STEPS[repeat]) return [first];
  return Array.from({ length: visits }, (_, count) => STEPS[repeat](first, count));
}

/** Each visit of a series. One that is skipped has no room. */
export function planSeries(practice, appointments, first, repeat, visits) {
  return seriesDates(first.date, repeat, visits).map((date) => {
    const visit = { ...first, date };
    return { ...visit, room: roomFor(practice, appointments, visit) };
  });
}

/** This visit, and the later ones of its series that are still booked. */
export function thisAndLater(appointments, visit) {
  const later = appointments.filter(
    (other) =>
      other.series === visit.series && other.status === "booked" && byTime(other, visit) > 0,
  );
  return [visit, ...later];
}
