const IDLE = 30 * 60;
const WINDOW = 20 * 60;
const ROBOT = { events: 5, seconds: 2 };

export const STEPS = ["view", "basket", "address", "pay"];

function inTrueTime(lines) {
  const seen = new Set();
  const skews = new Map();
  const events = [];
  for (const line of lines) {
    if (seen.has(line.id)) continue;
    seen.add(line.id);
    if (line.skew !== "") skews.set(line.device, Number(line.skew));
    const at = Date.parse(line.time) / 1000 - (skews.get(line.device) ?? 0);
    if (line.name !== "ping") events.push({ ...line, at });
  }
  return events.sort((a, b) => a.at - b.at);
}

function byVisitor(events) {
  const nextKnown = new Map();
  for (const event of events.toReversed()) {
    if (event.user) nextKnown.set(event.device, event);
    const known = nextKnown.get(event.device);
    event.visitor =
      known && known.at - event.at <= IDLE ? `user ${known.user}` : `device ${event.device}`;
  }
  return [...Map.groupBy(events, (event) => event.visitor).values()];
}

const isRobot = (events) =>
  events
    .slice(ROBOT.events - 1)
    .some((event, first) => event.at - events[first].at <= ROBOT.seconds);

function sessionsOf(events) {
  const sessions = [];
  for (const { name, at } of events) {
    const last = sessions.at(-1)?.at(-1);
    if (!last || last.name === "pay" || at - last.at > IDLE) sessions.push([]);
    const names = name === "express" ? ["address", "pay"] : [name];
    sessions.at(-1).push(...names.map((step) => ({ name: step, at })));
  }
  return sessions;
}

/** From each view, the earliest event of every further step gives the deepest and quickest pick. */
function progress(session) {
  let depth = 0;
  let seconds = Infinity;
  session.forEach((view, index) => {
    if (view.name !== "view") return;
    let reached = 1;
    for (const event of session.slice(index + 1)) {
      if (event.name !== STEPS[reached] || event.at - view.at > WINDOW) continue;
      reached += 1;
      if (reached === STEPS.length) seconds = Math.min(seconds, event.at - view.at);
    }
    depth = Math.max(depth, reached);
  });
  return { depth, seconds };
}

export function readLog(lines) {
  const visitors = byVisitor(inTrueTime(lines));
  const people = visitors.filter((events) => !isRobot(events));
  return {
    robots: visitors.length - people.length,
    sessions: people.flatMap(sessionsOf).map(progress),
  };
}
