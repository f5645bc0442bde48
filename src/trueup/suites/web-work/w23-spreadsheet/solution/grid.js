import { display } from "./formulas.js";
import { holds, letterOf, nameOf } from "./places.js";

const ROW = 28;
const NUMBERS = 64; // The width of the row numbers.
const INSET = 13; // A cell's padding and border.
const SPARE = 4; // Rows drawn beyond each edge.
const [grid, canvas, pinned, scrolled, editor] = ["grid", "canvas", "pinned", "scrolled", "editor"].map((id) =>
  document.getElementById(id),
);
const ruler = new OffscreenCanvas(1, 1).getContext("2d");
ruler.font = getComputedStyle(grid).font;

const leftOf = (widths, column) => widths.slice(0, column).reduce((sum, width) => sum + width, NUMBERS);
const topOf = (row) => (row + 1) * ROW;

/** Gives a parent so many children. They are reused, so that a press outlives a redraw. */
function childrenOf(parent, count) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(document.createElement("div"));
  return [...parent.children];
}

function paint(element, role, testid, width, text, className) {
  Object.assign(element, { role, className });
  if (element.textContent !== text) element.textContent = text;
  element.dataset.testid = testid;
  element.style.width = `${width}px`;
}

/** Draws the rows that are in view, and lays the editor over the active cell. */
export function drawGrid({ rows, frozen, widths }, valueAt, area, active) {
  function drawLine(line, row) {
    Object.assign(line, { className: "line", role: "row" });
    const [number, ...cells] = childrenOf(line, widths.length + 1);
    if (row < 0) paint(number, "none", "corner", NUMBERS, "", "heading");
    else paint(number, "rowheader", `row-${row + 1}`, NUMBERS, String(row + 1), "heading");
    cells.forEach((cell, column) => {
      const [width, letter, name] = [widths[column], letterOf(column), nameOf({ row, column })];
      if (row < 0) return paint(cell, "columnheader", `column-${letter}`, width, letter, "heading");
      const value = valueAt(name);
      const isNumber = typeof value === "number";
      const isCut = isNumber && ruler.measureText(display(value)).width > width - INSET;
      paint(cell, "gridcell", `cell-${name}`, width, isCut ? "###" : display(value), isNumber ? "number" : "");
      cell.classList.toggle("active", name === nameOf(active));
      cell.ariaSelected = holds(area, { row, column });
    });
  }
  Object.assign(canvas.style, { width: `${leftOf(widths, widths.length)}px`, height: `${topOf(rows)}px` });
  const first = Math.max(frozen, Math.floor(grid.scrollTop / ROW) - SPARE);
  const end = Math.min(rows, Math.ceil((grid.scrollTop + grid.clientHeight) / ROW) + SPARE);
  scrolled.style.top = `${topOf(first)}px`;
  childrenOf(pinned, Math.min(frozen, rows) + 1).forEach((line, index) => drawLine(line, index - 1));
  childrenOf(scrolled, Math.max(0, end - first)).forEach((line, index) => drawLine(line, first + index));

  const isFrozen = active.row < frozen;
  editor.classList.toggle("frozen", isFrozen);
  editor.style.top = `${topOf(active.row) + (isFrozen ? grid.scrollTop : 0)}px`;
  editor.style.left = `${leftOf(widths, active.column)}px`;
  editor.style.width = `${widths[active.column]}px`;
}

/** Scrolls by the least that shows the whole cell, clear of what stays in place. */
export function reveal({ rows, frozen, widths }, { row, column }) {
  const between = (least, now, most) => Math.min(Math.max(least, now), most);
  Object.assign(canvas.style, { width: `${leftOf(widths, widths.length)}px`, height: `${topOf(rows)}px` });
  grid.scrollLeft = between(leftOf(widths, column + 1) - grid.clientWidth, grid.scrollLeft, leftOf(widths, column) - NUMBERS);
  if (row >= frozen) grid.scrollTop = between(topOf(row + 1) - grid.clientHeight, grid.scrollTop, (row - frozen) * ROW);
}
