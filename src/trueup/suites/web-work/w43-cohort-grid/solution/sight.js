import { part } from "./dom.js";

const boxOf = (testid) => part(testid).getBoundingClientRect();

/** The part of the window in which this month cell is not under a row or a column that stays. */
export function openingFor(cell) {
  const scroller = part("scroller");
  const total = boxOf("all-size");
  return {
    left: total.right,
    right: boxOf("scroller").left + scroller.clientLeft + scroller.clientWidth,
    top: boxOf("head-size").bottom,
    bottom: cell.closest("tfoot") ? total.bottom : total.top,
  };
}

/** Takes back the scrolling with which the browser centres a cell that Tab reaches, before `focusin`. */
export function undoFocusScrolling() {
  const scroller = part("scroller");
  let rest = [0, 0];
  const note = () => (rest = [scroller.scrollLeft, scroller.scrollTop]);
  for (const type of ["scroll", "keydown", "pointerdown"]) addEventListener(type, note, true);
  scroller.addEventListener("focusin", () => scroller.scrollTo(...rest), true);
}

export function reveal(cell) {
  const [box, opening] = [cell.getBoundingClientRect(), openingFor(cell)];
  const excess = (start, end) => Math.min(0, box[start] - opening[start]) || Math.max(0, box[end] - opening[end]);
  part("scroller").scrollBy(excess("left", "right"), excess("top", "bottom"));
}
