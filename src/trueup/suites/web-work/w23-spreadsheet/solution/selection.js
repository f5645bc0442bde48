// A selection is the rectangle from `anchor` to `far`. Its `active` cell is the anchor, until Enter or Tab takes it round.
import { areaOf, heightOf, isInside, nameOf, widthOf } from "./places.js";

export const select = (anchor, far = anchor) => ({ anchor, far, active: anchor });
export const areaIn = ({ anchor, far }) => areaOf(anchor, far);

const beside = ({ row, column }, [down, across]) => ({ row: row + down, column: column + across });

export function step(sheet, place, way) {
  return isInside(sheet, beside(place, way)) ? beside(place, way) : place;
}

export function jump(sheet, place, way) {
  const filled = (at) => nameOf(at) in sheet.cells;
  const inRun = filled(place) && filled(beside(place, way));
  const stops = (at) => (inRun ? !filled(beside(at, way)) : filled(at));
  let at = step(sheet, place, way);
  while (!stops(at) && isInside(sheet, beside(at, way))) at = beside(at, way);
  return at;
}

/** Where Enter (`byColumns`) or Tab leads. `by` is 1, or -1 for the other way. */
export function goOn(sheet, selection, byColumns, by) {
  const area = areaIn(selection);
  const [height, width] = [heightOf(area), widthOf(area)];
  const size = height * width;
  if (size === 1) return select(step(sheet, selection.active, byColumns ? [by, 0] : [0, by]));
  const [down, across] = [selection.active.row - area.top, selection.active.column - area.left];
  const index = ((byColumns ? across * height + down : down * width + across) + by + size) % size;
  const way = byColumns ? [index % height, Math.floor(index / height)] : [Math.floor(index / width), index % width];
  return { ...selection, active: beside({ row: area.top, column: area.left }, way) };
}

export function within(sheet, selection) {
  const cut = ([part, at]) => [part, { ...at, row: Math.min(at.row, sheet.rows - 1) }];
  return Object.fromEntries(Object.entries(selection).map(cut));
}
