import { datesFrom, daysBetween, monthOf, monthsOn, plus, weekday } from "./dates.js";

const NOTICE = 2;
const MOST_NIGHTS = 14;
const MONTHS = 12;
export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const terms = (house, night) =>
  house.seasons.findLast(({ from, to }) => from <= night && night <= to) ?? house.standard;
const counts = (house, { status, expires }) => status === "confirmed" || (status === "held" && expires >= house.today);
const total = (amounts) => amounts.reduce((sum, pence) => sum + pence, 0);

/** The first day that the calendar does not cover. */
export const horizon = (house) => monthsOn(monthOf(house.today), MONTHS);

export function canStay(house, { arrive, depart }) {
  const length = daysBetween(arrive, depart);
  if (!(length >= 1 && length <= MOST_NIGHTS)) return false;
  if (arrive < plus(house.today, NOTICE) || depart >= horizon(house)) return false;
  if (!(terms(house, arrive).arrivals ?? WEEKDAYS).includes(WEEKDAYS[weekday(arrive)])) return false;
  const taken = (night) =>
    house.bookings.some((one) => counts(house, one) && one.arrive <= night && night < one.depart);
  const nights = datesFrom(arrive, depart);
  if (nights.some(taken)) return false;
  const [before, after] = [taken(plus(arrive, -1)), taken(depart)];
  if ((!before && taken(plus(arrive, -2))) || (!after && taken(plus(depart, 1)))) return false;
  return (before && after) || nights.every((night) => length >= terms(house, night).least);
}

const staysFrom = (arrive) =>
  Array.from({ length: MOST_NIGHTS }, (_, index) => ({ arrive, depart: plus(arrive, index + 1) }));

export const canArrive = (house, date) => staysFrom(date).some((stay) => canStay(house, stay));

/** A stay's nights, their runs at one price, its free nights, and its price. */
export function quoteOf(house, { arrive, depart }) {
  const prices = datesFrom(arrive, depart).map((night) => terms(house, night).pence);
  const runs = [];
  for (const pence of prices) {
    if (runs.at(-1)?.pence !== pence) runs.push({ pence, nights: 0 });
    runs.at(-1).nights++;
  }
  const cheapest = prices.toSorted((a, b) => a - b).slice(0, Math.floor(prices.length / 7));
  const free = { nights: cheapest.length, pence: total(cheapest) };
  return { nights: prices.length, runs, free, pence: total(prices) - free.pence };
}

export function nearestStay(house, wanted) {
  const moved = (stay, end) => Math.abs(daysBetween(stay[end], wanted[end]));
  const stays = datesFrom(house.today, horizon(house)).flatMap(staysFrom);
  const byDistance = Map.groupBy(stays, (stay) => moved(stay, "arrive") + moved(stay, "depart"));
  for (const distance of [...byDistance.keys()].sort((a, b) => a - b)) {
    const possible = byDistance.get(distance).filter((stay) => canStay(house, stay));
    if (possible.length) return possible.sort((a, b) => quoteOf(house, a).pence - quoteOf(house, b).pence)[0];
  }
  return null;
}
