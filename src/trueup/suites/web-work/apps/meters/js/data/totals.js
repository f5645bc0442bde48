/** Sums of slots, in the shapes that the views draw. */

import { bucketsOf } from "./calendar.js";
import { inPeriod } from "./slots.js";
import { BANDS } from "./tariffs.js";

export function groupBy(slots, field) {
  const groups = new Map();
  for (const slot of slots) {
    if (!groups.has(slot[field])) groups.set(slot[field], []);
    groups.get(slot[field]).push(slot);
  }
  return groups;
}

export function sum(slots) {
  const total = { wh: 0, estimatedWh: 0, standing: 0, cost: 0, hours: slots.length };
  for (const slot of slots) {
    total.wh += slot.wh;
    total.estimatedWh += slot.estimated ? slot.wh : 0;
    total.standing += slot.standing;
    total.cost += slot.energy + slot.standing;
  }
  return total;
}

/** One total for each of the keys, in their order, even if it has no slots. */
export function sumBy(slots, field, keys) {
  const groups = groupBy(slots, field);
  return keys.map((key) => ({ key, ...sum(groups.get(key) ?? []) }));
}

/** One total for each day or week of a period, with its parts by band. */
export function timeline(slots, period, grain) {
  return bucketsOf(period, grain).map((bucket) => {
    const own = inPeriod(slots, bucket);
    return { ...bucket, ...sum(own), bands: sumBy(own, "band", BANDS) };
  });
}

/** The mean energy of each hour of the day, over the times that it came round with any data. */
export function dayProfile(slots) {
  const groups = groupBy(slots, "hour");
  return Array.from({ length: 24 }, (_, hour) => {
    const own = groups.get(hour) ?? [];
    const times = new Set(own.map((slot) => slot.instant)).size;
    return { hour, wh: times ? sum(own).wh / times : 0 };
  });
}
