const SPACING = 9;
const LABEL_GAP = 6;
const SLACK = 1e-6;

/** Gives each of the ascending positions its distance from the centre line. Up is negative. */
export function swarm(positions) {
  const placed = [];
  for (const x of positions) {
    const near = placed.filter((other) => x - other.x < SPACING);
    const touching = near.flatMap((other) => {
      const rise = Math.sqrt(SPACING ** 2 - (x - other.x) ** 2);
      return [other.y - rise, other.y + rise];
    });
    const isFree = (y) => near.every((other) => Math.hypot(x - other.x, y - other.y) > SPACING - SLACK);
    const cost = (y) => Math.abs(y) + (y > 0 ? SLACK : 0);
    placed.push({ x, y: [0, ...touching].sort((a, b) => cost(a) - cost(b)).find(isFree) });
  }
  return placed.map(({ y }) => y);
}

/** Deals spans into the fewest rows. Taken by their left ends, the first row with room is always best. */
export function rowsOf(spans) {
  const rows = [];
  for (const span of spans.toSorted((a, b) => a.left - b.left)) {
    const row = rows.find((one) => one.at(-1).right + LABEL_GAP <= span.left);
    if (row) row.push(span);
    else rows.push([span]);
  }
  return rows;
}
