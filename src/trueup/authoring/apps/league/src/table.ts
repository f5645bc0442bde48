import data from "./data.json";

export type Match = { round: number; home: string; away: string; homeGoals: number | null; awayGoals: number | null };
export type Side = "homeGoals" | "awayGoals";
export type Result = { venue: string; against: string; scored: number; conceded: number };
export const VENUES = ["All matches", "Home", "Away"];

export const letter = ({ scored, conceded }: Result) => (scored > conceded ? "W" : scored < conceded ? "L" : "D");
const POINTS = { W: 3, D: 1, L: 0 };

export function resultsOf(club: string, matches: Match[]): Result[] {
  return matches.flatMap(({ home, away, homeGoals, awayGoals }) => {
    if (homeGoals === null || awayGoals === null) return [];
    if (home === club) return [{ venue: "Home", against: away, scored: homeGoals, conceded: awayGoals }];
    return away === club ? [{ venue: "Away", against: home, scored: awayGoals, conceded: homeGoals }] : [];
  });
}

export function standings(matches: Match[], venue: string) {
  const rows = data.clubs.map((club) => {
    const results = resultsOf(club, matches).filter((result) => venue === VENUES[0] || result.venue === venue);
    const points = results.reduce((sum, result) => sum + POINTS[letter(result)], 0);
    const difference = results.reduce((sum, result) => sum + result.scored - result.conceded, 0);
    return { club, played: results.length, difference, points };
  });
  return rows.toSorted((a, b) => b.points - a.points || b.difference - a.difference);
}
