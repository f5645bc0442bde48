const votesOf = (lines) => lines.reduce((sum, { votes }) => sum + Number(votes), 0);
const votesFor = (lines, name) => votesOf(lines.filter(({ party }) => party === name));

export const byStrength = (a, b) => b.votes - a.votes || a.name.localeCompare(b.name);

export function readReturns(lines, list) {
  const islands = [...Map.groupBy(lines, ({ island }) => island).values()].map((own) => {
    const highest = Math.max(...own.map(({ count }) => Number(count)));
    return own.filter(({ count }) => Number(count) === highest);
  });
  const leads = (island, name) =>
    list.every(({ party }) => party === name || votesFor(island, party) < votesFor(island, name));
  const parties = list.map(({ party: name, candidates, minority }) => ({
    name,
    candidates: Number(candidates),
    isMinority: minority === "yes",
    votes: votesFor(islands.flat(), name),
    hasIsland: islands.some((island) => leads(island, name)),
  }));
  return { parties, valid: votesOf(parties) + votesFor(islands.flat(), "Blank") };
}

/** Articles 4 and 5. Remainders are compared as integers, so that equal ones are equal. */
function share(parties, seats) {
  const whole = votesOf(parties);
  const rest = ({ votes }) => (votes * seats) % whole;
  const won = new Map(parties.map((party) => [party, Math.floor((party.votes * seats) / whole)]));
  const left = [...won.values()].reduce((free, taken) => free - taken, seats);
  for (const party of parties
    .toSorted((a, b) => rest(b) - rest(a) || byStrength(a, b))
    .slice(0, left))
    won.set(party, won.get(party) + 1);
  const short = parties.filter((party) => won.get(party) > party.candidates);
  return short.length
    ? fixing(
        short.map((party) => [party, party.candidates]),
        parties,
        seats,
      )
    : won;
}

/** Gives some parties their seats, and shares the other seats among the other parties. */
function fixing(pairs, parties, seats) {
  const fixed = new Map(pairs);
  const free = pairs.reduce((left, [, taken]) => left - taken, seats);
  return new Map([
    ...fixed,
    ...share(
      parties.filter((party) => !fixed.has(party)),
      free,
    ),
  ]);
}

/** The seats of each qualified party. */
export function allocate({ parties, valid }, seats, threshold) {
  const reaches = ({ votes, isMinority }) => votes * (isMinority ? 200 : 100) >= threshold * valid;
  const qualified = parties.filter(
    (party) => party.votes > 0 && (party.hasIsland || reaches(party)),
  );
  const won = share(qualified, seats);
  const leader = qualified.find(({ votes }) => 2 * votes > votesOf(qualified));
  if (!leader || 2 * won.get(leader) > seats) return won;
  return fixing(
    [[leader, Math.min(Math.floor(seats / 2) + 1, leader.candidates)]],
    qualified,
    seats,
  );
}
