import { queue } from "./domain/allocation.js";
import { pickList } from "./domain/picking.js";

const KEY = "depot.ticks";

// Ticks are no part of undo, so they are kept beside the state.
let ticks = new Set(JSON.parse(localStorage.getItem(KEY)));

function keep(keys) {
  ticks = new Set(keys);
  localStorage.setItem(KEY, JSON.stringify(keys));
}

export function tickKey(order, pick) {
  return [order.id, pick.sku, pick.location, pick.quantity].join("_");
}

export function isTicked(key) {
  return ticks.has(key);
}

export function toggleTick(key) {
  keep(ticks.has(key) ? [...ticks].filter((one) => one !== key) : [...ticks, key]);
}

/** Drops the ticks of picks that are no longer on their order's list. */
export function pruneTicks(state) {
  const listed = queue(state).flatMap((order) => pickList(state, order.id).map((pick) => tickKey(order, pick)));
  keep(listed.filter(isTicked));
}
