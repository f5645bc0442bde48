import { sum } from "./money.js";
import { onHand } from "./stock.js";

/** The confirmed orders, first served first. */
export function queue(state) {
  const waiting = state.orders.filter((order) => order.status === "confirmed");
  return waiting.sort((a, b) => a.turn - b.turn);
}

/** One `{ order, sku, reserved, short }` for each line of a confirmed order. */
export function reservations(state) {
  const left = new Map();
  return queue(state).flatMap((order) =>
    order.lines.map(({ sku, quantity }) => {
      const free = left.get(sku) ?? onHand(state, sku);
      const reserved = Math.min(quantity, free);
      left.set(sku, free - reserved);
      return { order: order.id, sku, reserved, short: quantity - reserved };
    }),
  );
}

export function shortOf(state, id) {
  return sum(
    reservations(state).filter((line) => line.order === id),
    (line) => line.short,
  );
}

/** Each product with its stock figures. */
export function levels(state) {
  const lines = reservations(state);
  return state.products.map((product) => {
    const own = lines.filter((line) => line.sku === product.sku);
    const held = onHand(state, product.sku);
    const reserved = sum(own, (line) => line.reserved);
    const available = held - reserved;
    return { ...product, onHand: held, reserved, available, low: available <= product.reorderAt };
  });
}
