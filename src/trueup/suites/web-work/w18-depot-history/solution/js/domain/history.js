import { findLocation } from "./catalogue.js";
import { sum } from "./money.js";
import { countAt, isSellable, onHand } from "./stock.js";

const COVER_WEEKS = 4;
const COMPLETE_DAYS = 90;
const HOUR = 3600000;
const DAY = 24 * HOUR;
const LONDON = new Intl.DateTimeFormat("en-CA", { timeZone: "Europe/London" });

/** Each week's Monday, and the instants at which it starts and ends. */
function weeksUpTo(now, length) {
  const today = new Date(LONDON.format(new Date(now)));
  const latest = today.getTime() - ((today.getUTCDay() + 6) % 7) * DAY;
  const weeks = Array.from({ length }, (_, index) => {
    const midnight = latest - (length - 1 - index) * 7 * DAY;
    const monday = new Date(midnight).toISOString().slice(0, 10);
    const isSummer = LONDON.format(midnight - HOUR) === monday;
    return { monday, start: isSummer ? midnight - HOUR : midnight };
  });
  return weeks.map((week, index) => ({ ...week, end: weeks[index + 1]?.start ?? Infinity }));
}

/** What each event did to the locations that count. The two halves of a move are one event. */
function events(state, sku, counts) {
  const scans = new Set();
  const entries = state.ledger.filter((entry) => {
    if (entry.sku !== sku || scans.has(entry.scan)) return false;
    if (entry.scan !== undefined) scans.add(entry.scan);
    return true;
  });
  const found = [];
  while (entries.length > 0) {
    const parts = entries.splice(0, entries[0].reason === "move" ? 2 : 1);
    const change = sum(parts, (part) => (counts(part.location) ? part.change : 0));
    found.push({ time: Date.parse(parts[0].at), reason: parts[0].reason, change });
  }
  return found;
}

/** Weekly figures for a location, or for all on hand. Those that cannot be known are null. */
export function stockHistory(state, sku, length, location) {
  const counts = (id) => (location ? id === location : isSellable(findLocation(state, id)));
  const all = events(state, sku, counts);
  const current = location ? countAt(state, sku, location) : onHand(state, sku);
  const from = state.ledgerFrom
    ? Date.parse(state.ledgerFrom)
    : Date.parse(state.now) - COMPLETE_DAYS * DAY;
  return weeksUpTo(state.now, length).map(({ monday, start, end }) => {
    const own = all.filter(({ time }) => time >= start && time < end);
    const total = (amountOf) => (from <= start ? sum(own, amountOf) : null);
    const since = sum(all, ({ time, change }) => (time >= end ? change : 0));
    return {
      monday,
      added: total(({ change }) => Math.max(change, 0)),
      taken: total(({ change }) => Math.max(-change, 0)),
      shipped: total(({ reason, change }) => (reason === "shipment" ? -change : 0)),
      close: from <= end ? current - since : null,
    };
  });
}

/** In weeks, or null if nothing was shipped. */
export function cover(state, product) {
  const recent = stockHistory(state, product.sku, COVER_WEEKS + 1).slice(0, -1);
  const known = recent.filter((week) => week.shipped !== null);
  const shipped = sum(known, (week) => week.shipped);
  return shipped > 0 ? Math.floor((product.available * known.length * 10) / shipped) / 10 : null;
}
