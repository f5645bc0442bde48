// Each function returns a new sheet, and leaves the one that it is given as it is.
import { rewrite } from "./formulas.js";
import { areaOf, heightOf, holds, isInside, nameOf, overlap, placeOf, placesIn, widthOf } from "./places.js";

/** `entries` are pairs of a place and its content. */
export function withContents(sheet, entries) {
  const cells = { ...sheet.cells };
  for (const [place, content] of entries) {
    if (content) cells[nameOf(place)] = content;
    else delete cells[nameOf(place)];
  }
  return { ...sheet, cells };
}

/** Takes cells and references alike to where `move` sends their corners. Null is nowhere. */
function rearranged(sheet, move) {
  const cells = {};
  for (const [name, content] of Object.entries(sheet.cells)) {
    const moved = move([placeOf(name)]);
    if (moved) cells[nameOf(moved[0])] = rewrite(content, move);
  }
  return { ...sheet, cells };
}

export function insertRows(sheet, area) {
  const count = heightOf(area);
  const down = (corners) => corners.map((at) => (at.row < area.top ? at : { ...at, row: at.row + count }));
  return { ...rearranged(sheet, down), rows: sheet.rows + count };
}

export function deleteRows(sheet, area) {
  const count = heightOf(area);
  const goes = ({ row }) => row >= area.top && row <= area.bottom;
  function up(corners) {
    if (corners.every(goes)) return null;
    const edge = corners.some(({ row }) => row < area.top) ? area.top - 1 : area.top;
    return corners.map((at) => ({ ...at, row: goes(at) ? edge : at.row < area.top ? at.row : at.row - count }));
  }
  return count === sheet.rows ? sheet : { ...rearranged(sheet, up), rows: sheet.rows - count };
}

export function moveCells(sheet, from, to) {
  const shift = (at) => ({ ...at, row: at.row + to.top - from.top, column: at.column + to.left - from.left });
  return rearranged(sheet, (corners) => {
    if (corners.every((at) => holds(from, at))) return corners.map(shift);
    return corners.every((at) => holds(to, at)) && !overlap(areaOf(...corners), from) ? null : corners;
  });
}

/** Fills the area `to` with what the area `from` held among `cells`. */
export function copyCells(sheet, cells, from, to) {
  const entries = Array.from(placesIn(to), (place) => {
    const row = from.top + ((place.row - to.top) % heightOf(from));
    const column = from.left + ((place.column - to.left) % widthOf(from));
    function shift(corners) {
      const moved = corners.map((at) => ({
        ...at,
        row: at.fixRow ? at.row : at.row + place.row - row,
        column: at.fixColumn ? at.column : at.column + place.column - column,
      }));
      return moved.every((at) => isInside(sheet, at)) ? moved : null;
    }
    return [place, rewrite(cells[nameOf({ row, column })] ?? "", shift)];
  });
  return withContents(sheet, entries);
}
