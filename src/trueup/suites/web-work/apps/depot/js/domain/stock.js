import { findLocation, requireProduct } from "./catalogue.js";
import { sum } from "./money.js";
import { Refusal, requireWhole } from "./refusal.js";

export function countAt(state, sku, location) {
  return state.stock[sku]?.[location] ?? 0;
}

export function isSellable(place) {
  return place.kind !== "quarantine";
}

export function onHand(state, sku) {
  return sum(state.locations.filter(isSellable), (place) => countAt(state, sku, place.id));
}

export function quarantined(state, sku) {
  const held = state.locations.filter((place) => !isSellable(place));
  return sum(held, (place) => countAt(state, sku, place.id));
}

export function stockValue(state) {
  return sum(state.products, (product) => product.cost * onHand(state, product.sku));
}

/** Changes one count and writes the ledger. All changes of stock go through here. */
export function book(state, { sku, location, change, reason, order }) {
  requireProduct(state, sku);
  if (!findLocation(state, location)) throw new Refusal(`Unknown location ${location}`);
  if (change === 0) return;
  const before = countAt(state, sku, location);
  if (before + change < 0) throw new Refusal(`${location} has only ${before}`);
  state.stock[sku] ??= {};
  state.stock[sku][location] = before + change;
  state.ledger.push({ at: state.now, sku, location, change, reason, ...(order && { order }) });
}

export function receive(state, sku, location, quantity) {
  requireWhole(quantity, 1);
  book(state, { sku, location, change: quantity, reason: "receipt" });
}

export function move(state, sku, from, to, quantity) {
  requireWhole(quantity, 1);
  if (from === to) throw new Refusal("Choose two different locations");
  book(state, { sku, location: from, change: -quantity, reason: "move" });
  book(state, { sku, location: to, change: quantity, reason: "move" });
}

export function setCount(state, sku, location, count) {
  requireWhole(count, 0);
  const change = count - countAt(state, sku, location);
  book(state, { sku, location, change, reason: "count" });
}
