import { findLocation } from "./catalogue.js";
import { percentOf, sum } from "./money.js";
import { CARRIAGE, FREE_CARRIAGE_FROM, vatOn } from "./pricing.js";
import { Refusal } from "./refusal.js";
import { book, isSellable } from "./stock.js";

const OPEN_DAYS = 14;
const HANDLING = 15;
const DAY = 86400000;
const LONDON = new Intl.DateTimeFormat("en-CA", { timeZone: "Europe/London" });

const dayOf = (at) => Date.parse(LONDON.format(new Date(at))) / DAY;

export function takesReturns(state, order) {
  return dayOf(state.now) - dayOf(order.shippedAt) <= OPEN_DAYS;
}

export function balanceOf(order) {
  return order.quote.total - sum(order.returns ?? [], (one) => one.credit);
}

function backOf(returns, sku) {
  const own = returns.flatMap((one) => one.lines).filter((line) => line.sku === sku);
  return { good: sum(own, (line) => line.good), damaged: sum(own, (line) => line.damaged) };
}

function owedAfter({ quote }, returns) {
  const lines = quote.lines.map(({ sku, quantity, net, rate }) => {
    const { good, damaged } = backOf(returns, sku);
    const worth = (units) => Math.round((net * units) / quantity);
    return {
      rate,
      net: worth(quantity - good - damaged),
      sound: worth(quantity - good),
      ruined: damaged === quantity,
    };
  });
  if (lines.every((line) => line.ruined)) return 0;
  const sound = sum(lines, (line) => line.sound);
  const carriage = quote.carriage || (sound < FREE_CARRIAGE_FROM ? CARRIAGE : 0);
  const charges = carriage + percentOf(quote.goods - sound, HANDLING);
  return sum(lines, (line) => line.net) + charges + vatOn(lines, charges);
}

/** The request for a return of these `{ sku, good, damaged }`, one for each line of the order. */
export function planReturn(order, entered) {
  if (entered.some((line) => Number.isNaN(line.good + line.damaged)))
    throw new Refusal("Enter whole numbers");
  const lines = entered.filter((line) => line.good + line.damaged > 0);
  if (lines.length === 0) throw new Refusal("Enter what came back");
  const earlier = order.returns ?? [];
  for (const { sku, good, damaged } of lines) {
    const back = backOf(earlier, sku);
    const kept = order.lines.find((line) => line.sku === sku).quantity - back.good - back.damaged;
    if (good + damaged > kept) throw new Refusal(`Only ${kept} of ${sku} can come back`);
  }
  const credit = Math.max(0, balanceOf(order) - owedAfter(order, [...earlier, { lines }]));
  return { order: order.id, sequence: earlier.length + 1, lines, credit };
}

/** What each location is still owed by an order, the last to be picked from first. */
function roomFor(state, id, sku) {
  const own = state.ledger.filter((entry) => entry.order === id && entry.sku === sku);
  const places = [...new Set(own.map((entry) => findLocation(state, entry.location)))].filter(
    isSellable,
  );
  places.sort((a, b) => (b.kind === "bulk") - (a.kind === "bulk") || b.walk - a.walk);
  return places.map((place) => [
    place.id,
    -sum(own, (entry) => (entry.location === place.id ? entry.change : 0)),
  ]);
}

export function bookReturn(state, { order: id, lines, credit }, note) {
  const [quarantine] = state.locations
    .filter((place) => !isSellable(place))
    .sort((a, b) => a.walk - b.walk);
  for (const { sku, good, damaged } of lines) {
    const put = (location, change) =>
      book(state, { sku, location, change, reason: "return", order: id });
    let left = good;
    for (const [location, room] of roomFor(state, id, sku)) {
      const units = Math.min(left, room);
      put(location, units);
      left -= units;
    }
    put(quarantine.id, damaged);
  }
  const order = state.orders.find((one) => one.id === id);
  order.returns = [...(order.returns ?? []), { note, lines, credit }];
}
