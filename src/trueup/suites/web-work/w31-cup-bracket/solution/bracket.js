// A side is a seed, counted from 0. It is BYE for a bye, and undefined while it is to come.
export const BYE = -1;

const NAMES = { 1: "Final", 2: "Semi-final", 4: "Quarter-final", 8: "First round" };

function lines(count) {
  let seeds = [0, 1];
  while (seeds.length < count) seeds = seeds.flatMap((seed) => [seed, 2 * seeds.length - 1 - seed]);
  return seeds.map((seed) => (seed < count ? seed : BYE));
}

function play({ scores, withdrawn }, id, sides) {
  const match = { id, sides, pairing: `${id}:${sides}` };
  if (sides.includes(undefined)) return match;
  const score = scores[match.pairing];
  const [upper, lower] = sides.map((side) => (withdrawn.includes(side) ? withdrawn.indexOf(side) : Infinity));
  let upperWins = score?.upperWins;
  if (sides.includes(BYE)) upperWins = sides[1] === BYE;
  else if (!score && upper !== lower) upperWins = upper > lower;
  else Object.assign(match, { takesScore: true, score: score?.text });
  if (upperWins !== undefined) [match.winner, match.loser] = upperWins ? sides : sides.toReversed();
  return match;
}

/** The matches of each round. The last holds the final and the third-place match. */
export function roundsOf(cup) {
  const rounds = [];
  let sides = cup.players.length ? lines(cup.players.length) : [];
  while (sides.length > 1) {
    const count = sides.length / 2;
    const matches = Array.from({ length: count }, (_, at) => ({
      ...play(cup, `r${rounds.length + 1}m${at + 1}`, sides.slice(2 * at, 2 * at + 2)),
      name: NAMES[count],
      places: { 1: [1, 2], 4: [null, 5], 8: [null, 9] }[count] ?? [],
    }));
    sides = matches.map((match) => match.winner);
    if (count === 1) {
      const losers = rounds.at(-1).map((match) => match.loser);
      matches.push({ ...play(cup, "third", losers), name: "Third place", places: [3, 4] });
    }
    rounds.push(matches);
  }
  return rounds;
}

/** The cup without the scores of pairings that are no longer in it. */
export function pruned(cup) {
  const pairings = roundsOf(cup).flat().map((match) => match.pairing);
  return { ...cup, scores: Object.fromEntries(Object.entries(cup.scores).filter(([key]) => pairings.includes(key))) };
}

export function placings(matches) {
  return matches
    .flatMap(({ winner, loser, places }) => [winner, loser].map((seed, at) => ({ seed, place: places[at] })))
    .filter(({ seed, place }) => place && seed >= 0)
    .sort((a, b) => a.place - b.place || a.seed - b.seed);
}
