import { findLocation } from "./catalogue.js";
import { reservations } from "./allocation.js";
import { countAt, isSellable } from "./stock.js";

const KIND_ORDER = { pick: 0, bulk: 1 };

function sources(state) {
  const usable = state.locations.filter(isSellable);
  return usable.sort((a, b) => KIND_ORDER[a.kind] - KIND_ORDER[b.kind] || a.walk - b.walk);
}

/** The `{ sku, location, quantity }` to fetch for a confirmed order, in walking order. */
export function pickList(state, id) {
  const taken = new Map();
  const picks = [];
  for (const { order, sku, reserved } of reservations(state)) {
    let wanted = reserved;
    for (const { id: location } of sources(state)) {
      const shelf = `${sku} ${location}`;
      const gone = taken.get(shelf) ?? 0;
      const quantity = Math.min(wanted, countAt(state, sku, location) - gone);
      if (quantity === 0) continue;
      taken.set(shelf, gone + quantity);
      wanted -= quantity;
      if (order === id) picks.push({ sku, location, quantity });
    }
  }
  const walk = (pick) => findLocation(state, pick.location).walk;
  return picks.sort((a, b) => walk(a) - walk(b) || a.sku.localeCompare(b.sku));
}
