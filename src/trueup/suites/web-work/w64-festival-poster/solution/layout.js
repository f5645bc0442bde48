const GUTTER = 1;
const PITCH = (90 + GUTTER) / 12;
const NIGHT_ENDS = 6;

export const columns = (first, count) => ({ left: 5 + first * PITCH, width: count * PITCH - GUTTER });

function minutes(time) {
  const [hour, minute] = time.split(":").map(Number);
  return (hour < NIGHT_ENDS ? hour + 24 : hour) * 60 + minute;
}

/** Gives each act its lane, and its cluster's lanes as the times at which they come free. */
function inLanes(acts) {
  let lanes = [];
  return acts
    .toSorted((a, b) => a.from - b.from || b.to - a.to)
    .map((act) => {
      if (lanes.every((end) => end <= act.from)) lanes = [];
      const lane = [...lanes, 0].findIndex((end) => end <= act.from);
      lanes[lane] = act.to;
      return { ...act, lane, lanes };
    });
}

export function layOut(programme) {
  const acts = programme.acts
    .filter((act) => !act.cancelled)
    .map((act) => ({ ...act, from: minutes(act.start), to: minutes(act.end) }));
  const stages = programme.stages
    .map((stage) => ({ ...stage, acts: inLanes(acts.filter((act) => act.stage === stage.id)) }))
    .filter((stage) => stage.acts.length);
  const wider = stages.toSorted((a, b) => b.acts.length - a.acts.length).slice(0, 11 % stages.length);
  let column = 1;
  for (const stage of stages) {
    const count = Math.floor(11 / stages.length) + Number(wider.includes(stage));
    stage.place = columns(column, count);
    column += count;
  }
  const first = Math.floor(Math.min(...acts.map((act) => act.from)) / 60);
  const last = Math.ceil(Math.max(...acts.map((act) => act.to)) / 60);
  const topOf = (time) => 35 + (110 * (time / 60 - first)) / (last - first);
  return { stages, topOf, hours: Array.from({ length: last - first }, (_, index) => first + index) };
}
