const DAY = 86_400_000;
const NOTICE = 2;
const MOST_NIGHTS = 14;
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export const plus = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;
export const nightsOf = (arrive, depart) =>
  Array.from({ length: (Date.parse(depart) - Date.parse(arrive)) / DAY }, (_, night) => plus(arrive, night));

const terms = (house, night) =>
  house.seasons.findLast(({ from, to }) => from <= night && night <= to) ?? house.standard;
const counts = (house, { status, expires }) => status === "confirmed" || (status === "held" && expires >= house.today);

export function canStay(house, arrive, depart) {
  const taken = (night) =>
    house.bookings.some((one) => counts(house, one) && one.arrive <= night && night < one.depart);
  const nights = nightsOf(arrive, depart);
  if (!nights.length || nights.length > MOST_NIGHTS || nights.some(taken)) return false;
  if (arrive < plus(house.today, NOTICE)) return false;
  if (!(terms(house, arrive).arrivals ?? WEEKDAYS).includes(WEEKDAYS[weekday(arrive)])) return false;
  const [before, after] = [taken(plus(arrive, -1)), taken(depart)];
  if ((!before && taken(plus(arrive, -2))) || (!after && taken(plus(depart, 1)))) return false;
  return (before && after) || nights.every((night) => nights.length >= terms(house, night).least);
}

export const canArrive = (house, date) =>
  nightsOf(date, plus(date, MOST_NIGHTS)).some((last) => canStay(house, date, plus(last, 1)));

export function priceOf(house, arrive, depart) {
  const prices = nightsOf(arrive, depart)
    .map((night) => terms(house, night).pence)
    .sort((a, b) => a - b);
  return prices.slice(Math.floor(prices.length / 7)).reduce((sum, pence) => sum + pence, 0);
}
