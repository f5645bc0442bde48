/** Runs of hours in which demand is over a limit, as the connection agreement defines them. */

import { HOUR } from "./calendar.js";
import { groupBy, sum } from "./totals.js";

const PERCENTILE = 90;

/** Each hour that has a demand, in order of time. */
export function demands(slots) {
  return [...groupBy(slots, "instant")]
    .map(([instant, own]) => ({
      instant,
      date: own[0].date,
      hour: own[0].hour,
      wh: sum(own).wh,
      slots: own,
    }))
    .sort((a, b) => a.instant - b.instant);
}

export function usualLimit(hours) {
  const sorted = hours.map(({ wh }) => wh).sort((a, b) => a - b);
  return sorted[Math.ceil((PERCENTILE * sorted.length) / 100) - 1] ?? 0;
}

export function peakOf(hours) {
  return hours.reduce((most, { wh }) => Math.max(most, wh), 0);
}

export function excessOf(hours, limit) {
  return hours.reduce((total, { wh }) => total + Math.max(0, wh - limit), 0);
}

/** Gives the hours of each episode. */
export function episodesOf(hours, limit) {
  const episodes = [];
  hours.forEach((hour, index) => {
    if (hour.wh <= limit) return;
    const episode = episodes.at(-1);
    const since = episode && hour.instant - episode.at(-1).instant;
    if (since === HOUR) episode.push(hour);
    else if (since === 2 * HOUR && hours[index - 1].wh <= limit)
      episode.push(hours[index - 1], hour);
    else episodes.push([hour]);
  });
  return episodes;
}
