import { reveal, undoFocusScrolling } from "./sight.js";

/** Makes the month cells one stop for Tab. `onMove` gets the column of the current cell. */
export function addCursor(table, onMove) {
  const rows = [...table.rows].slice(1).map((row) => [...row.querySelectorAll(".month")]);
  let [row, column] = [0, 0];

  function moveTo(cell) {
    rows[row][column].tabIndex = -1;
    row = rows.findIndex((cells) => cells.includes(cell));
    column = rows[row].indexOf(cell);
    cell.tabIndex = 0;
    onMove(column);
  }

  table.addEventListener("keydown", (event) => {
    const place = {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows.length - 1 : row, rows[0].length - 1],
    }[event.key];
    if (!place) return;
    event.preventDefault();
    const cell = rows[place[0]]?.[place[1]] ?? rows[row][column];
    cell.focus({ preventScroll: true });
    reveal(cell);
  });
  table.addEventListener("focusin", ({ target }) => {
    moveTo(target);
    reveal(target);
  });
  addEventListener("resize", () => {
    if (table.contains(document.activeElement)) reveal(document.activeElement);
  });
  undoFocusScrolling();
  moveTo(rows[0][0]);
}
