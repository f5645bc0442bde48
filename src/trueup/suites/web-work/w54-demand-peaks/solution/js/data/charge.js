/** What the network operator charges for a period. `hours` are all that have a demand, in the period or not. */

import { lengthOf } from "./calendar.js";
import { episodesOf, excessOf } from "./episodes.js";
import { inPeriod, PENNY } from "./slots.js";

const WATT_DAY = (60 * PENNY) / 1000;
const WATT_HOUR = (15 * PENNY) / 1000;
const EPISODE = 40 * PENNY;

export function chargeOf(hours, period, limit) {
  const starts = episodesOf(hours, limit).map(([first]) => first);
  const count = inPeriod(starts, period).length;
  const parts = {
    capacity: limit * lengthOf(period) * WATT_DAY,
    excess: excessOf(inPeriod(hours, period), limit) * WATT_HOUR,
    episodes: count * EPISODE,
  };
  return { count, parts, total: parts.capacity + parts.excess + parts.episodes };
}

/** The charge is a straight line between demands and may jump at each, so it is least at one or a watt below. */
export function cheapestLimit(hours, period) {
  const limits = new Set([0, ...hours.flatMap(({ wh }) => [wh, Math.max(0, wh - 1)])]);
  return [...limits]
    .map((limit) => ({ limit, total: chargeOf(hours, period, limit).total }))
    .sort((a, b) => a.total - b.total || a.limit - b.limit)[0].limit;
}
