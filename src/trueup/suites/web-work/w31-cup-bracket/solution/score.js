/** A finished match as `{text, upperWins}`, or null. */
export function parseScore(typed, gamesToWin) {
  const won = [0, 0];
  const games = [];
  for (const game of typed.replace(/\s/g, "").split(",")) {
    const points = /^(\d+)[-–](\d+)$/.exec(game)?.slice(1).map(Number);
    if (!points || won.includes(gamesToWin)) return null;
    if (Math.max(...points) !== Math.max(11, Math.min(...points) + 2)) return null;
    won[points[0] > points[1] ? 0 : 1]++;
    games.push(points.join("-"));
  }
  return won.includes(gamesToWin) ? { text: games.join(", "), upperWins: won[0] > won[1] } : null;
}
