// Instants and wall-clock times are both counted in minutes since 1970.
const MINUTE = 60_000;
const DAY = 1440;
const clocks = new Map();

const minutesOf = (text) => Date.parse(`${text.replace(" ", "T")}Z`) / MINUTE;

function offsetAt(instant, timeZone) {
  if (!clocks.has(timeZone))
    clocks.set(
      timeZone,
      new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" }),
    );
  return minutesOf(clocks.get(timeZone).format(instant * MINUTE)) - instant;
}

/** The instants at which a clock showed a time, earliest first. */
function readings(wall, zone) {
  const tries = [wall - DAY, wall + DAY].map((near) => wall - offsetAt(near, zone));
  const real = tries.filter((instant) => instant + offsetAt(instant, zone) === wall);
  return real.length ? real : [tries[0]];
}

function periodOf({ station, zone, kind, start, end }) {
  const [starts, ends] = [start, end].map((time) => readings(minutesOf(time), zone));
  return kind === "outage"
    ? { station, from: starts[0], to: ends.at(-1) }
    : { station, from: starts.at(-1), to: ends[0] };
}

/** The spans in which the network was down, in order and without overlap. */
export function downSpans(lines) {
  const standing = [...new Map(lines.map((line) => [line.ticket, line])).values()];
  const [outages, works] = ["outage", "maintenance"].map((wanted) =>
    standing.filter(({ kind }) => kind === wanted).map(periodOf),
  );
  const edges = [...new Set([...outages, ...works].flatMap(({ from, to }) => [from, to]))].sort(
    (a, b) => a - b,
  );
  const holds = (period, instant) => period.from <= instant && instant < period.to;
  const isExcused = (station, instant) =>
    works.some((work) => ["*", station].includes(work.station) && holds(work, instant));
  return edges
    .slice(1)
    .map((to, index) => ({ from: edges[index], to }))
    .filter(({ from }) => outages.some((one) => holds(one, from) && !isExcused(one.station, from)));
}

export const lastDownDay = (spans) => new Date((spans.at(-1).to - 1) * MINUTE);

export function measureDay(spans, date, zone) {
  const midnight = minutesOf(`${date} 00:00`);
  const [first, last] = [midnight, midnight + DAY].map((wall) => readings(wall, zone)[0]);
  const down = spans.reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to, last) - Math.max(from, first)),
    0,
  );
  const length = last - first;
  const level = [down > 0, down * 100 >= length, down * 20 >= length].filter(Boolean).length;
  return { date, down, length, level };
}
