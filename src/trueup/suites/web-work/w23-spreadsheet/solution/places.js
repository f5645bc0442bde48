// A place is `{ row, column }`, counted from 0. An area is `{ top, left, bottom, right }`, its edges included.

export const letterOf = (column) => String.fromCharCode(65 + column);
export const nameOf = ({ row, column }) => `${letterOf(column)}${row + 1}`;
export const placeOf = (name) => ({ row: name.slice(1) - 1, column: name.toUpperCase().charCodeAt(0) - 65 });
export const topLeft = (area) => ({ row: area.top, column: area.left });
export const bottomRight = (area) => ({ row: area.bottom, column: area.right });
export const heightOf = (area) => area.bottom - area.top + 1;
export const widthOf = (area) => area.right - area.left + 1;

export function areaOf(a, b = a) {
  const [top, bottom] = [Math.min(a.row, b.row), Math.max(a.row, b.row)];
  return { top, bottom, left: Math.min(a.column, b.column), right: Math.max(a.column, b.column) };
}

export function areaName(area) {
  return [...new Set([topLeft(area), bottomRight(area)].map(nameOf))].join(":");
}

export function holds(area, { row, column }) {
  return row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
}

export function overlap(a, b) {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

export function isInside(sheet, place) {
  return holds({ top: 0, left: 0, bottom: sheet.rows - 1, right: sheet.widths.length - 1 }, place);
}

export function* placesIn(area) {
  for (let row = area.top; row <= area.bottom; row++)
    for (let column = area.left; column <= area.right; column++) yield { row, column };
}
