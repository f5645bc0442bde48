/** From what the dials showed to the energy of each hour. */

const HOUR = 3_600_000;
const LONGEST_MEASURED = 24 * HOUR;

/** Gives the readings in their order, each with its standing `value`. That is null if it is struck out. */
export function applyCorrections(readings, corrections) {
  const standing = new Map();
  for (const correction of corrections) {
    const rival = standing.get(correction.reading);
    if (!rival || correction.seq > rival.seq) {
      standing.set(correction.reading, correction);
    }
  }
  return readings.map((reading) => {
    const correction = standing.get(reading.id);
    return correction ? { ...reading, value: correction.value } : reading;
  });
}

function inOrder(readings) {
  const distinct = new Map();
  for (const reading of readings) {
    if (reading.value === null) continue;
    const instant = Date.parse(reading.at);
    const fitted = Boolean(reading.fitted);
    distinct.set(`${instant} ${fitted}`, { instant, fitted, value: reading.value });
  }
  return [...distinct.values()].sort((a, b) => a.instant - b.instant || a.fitted - b.fitted);
}

/** How far the dial turned, or null for a misreading. */
function stepsBetween(meter, earlier, later) {
  const range = 10 ** meter.digits;
  const change = later - earlier;
  if (change >= 0) return change;
  return -change > range / 2 ? change + range : null;
}

/** Gives `{ start, end, wh, estimated }` for each interval of one meter's corrected readings, with times in milliseconds. */
export function toIntervals(meter, readings) {
  const intervals = [];
  let last = null;
  for (const reading of inOrder(readings)) {
    if (last && !reading.fitted) {
      const steps = stepsBetween(meter, last.value, reading.value);
      if (steps === null) continue;
      intervals.push({
        start: last.instant,
        end: reading.instant,
        wh: steps * meter.whPerStep,
        estimated: reading.instant - last.instant > LONGEST_MEASURED,
      });
    }
    last = reading;
  }
  return intervals;
}

/** Gives `{ instant, wh, estimated }` for each hour of an interval. */
export function spread({ start, end, wh, estimated }) {
  const count = (end - start) / HOUR;
  const even = Math.floor(wh / count);
  const leftOver = wh % count;
  return Array.from({ length: count }, (_, index) => ({
    instant: start + index * HOUR,
    wh: index < leftOver ? even + 1 : even,
    estimated,
  }));
}
