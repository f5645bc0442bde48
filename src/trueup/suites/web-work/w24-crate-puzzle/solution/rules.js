const same = (a, b) => a[0] === b[0] && a[1] === b[1];

export function opening({ map, player, crates }) {
  return { map: map.map((row) => [...row]), player, crates, moves: 0 };
}

function placesOf({ map }, tile) {
  return map.flatMap((row, y) => row.flatMap((one, x) => (one === tile ? [[x, y]] : [])));
}

export function crateAt(position, place) {
  return position.crates.find((crate) => same(crate, place));
}

export function doorsOpen(position) {
  return placesOf(position, "_").every(
    (plate) => crateAt(position, plate) || same(position.player, plate),
  );
}

export function isSolved(position) {
  return placesOf(position, "G").every((goal) => crateAt(position, goal));
}

/** The position after a move, or null if it is blocked. */
export function move(before, [dx, dy]) {
  const position = structuredClone(before);
  const open = doorsOpen(before);
  const ahead = ([x, y]) => [x + dx, y + dy];
  const tile = ([x, y]) => position.map[y]?.[x] ?? "#";
  const stopsCrate = (place) =>
    tile(place) === "#" || (tile(place) === "D" && !open) || crateAt(position, place);
  const stopsPlayer = (place) => stopsCrate(place) || tile(place) === "O";
  function slide(from, stops) {
    let place = ahead(from);
    while (tile(place) === "~" && !stops(ahead(place))) place = ahead(place);
    return place;
  }

  const pushed = crateAt(position, ahead(position.player));
  if (pushed) {
    if (stopsCrate(ahead(pushed))) return null;
    const [x, y] = slide(pushed, stopsCrate);
    position.crates = position.crates.filter((crate) => crate !== pushed);
    if (tile([x, y]) === "O") position.map[y][x] = ".";
    else position.crates.push([x, y]);
  }
  if (stopsPlayer(ahead(position.player))) return null;
  const [left, top] = position.player;
  position.player = slide(position.player, stopsPlayer);
  if (tile([left, top]) === "x") position.map[top][left] = "O";
  position.moves += 1;
  return position;
}
