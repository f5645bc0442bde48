import { levels, reservations } from "./allocation.js";
import { sum } from "./money.js";

const TARGET = 2; // Times the reorder level.

/** What to order from suppliers, as `{ sku, name, available, short, units, cost }`. */
export function suggestions(state) {
  const lines = reservations(state);
  const low = levels(state).filter((product) => product.low);
  const wanted = low.map(({ sku, name, available, reorderAt, cost }) => {
    const own = lines.filter((line) => line.sku === sku);
    const short = sum(own, (line) => line.short);
    const units = TARGET * reorderAt + short - available;
    return { sku, name, available, short, units, cost: units * cost };
  });
  return wanted
    .filter((row) => row.units > 0)
    .sort((a, b) => b.cost - a.cost || a.sku.localeCompare(b.sku));
}
