const main = document.querySelector("main");

/** Notes what has the focus, in terms that outlast the element. */
export function markFocus() {
  const element = document.activeElement;
  const row = element.closest("tr[data-key]");
  return {
    element,
    caret: [element.selectionStart, element.selectionEnd, element.selectionDirection],
    cell: row && { ...row.dataset, index: row.sectionRowIndex, column: element.closest("td").cellIndex },
  };
}

function successor({ element, cell }) {
  if (element.isConnected) return element;
  if (cell) {
    const rows = [...main.querySelectorAll(`tr[data-testid=${cell.testid}]`)];
    const row = rows.find((one) => one.dataset.key === cell.key) ?? rows[cell.index] ?? rows.at(-1);
    return row?.cells[cell.column]?.querySelector("a, button, input");
  }
  if (element.id) return document.getElementById(element.id);
  return [...main.querySelectorAll("a")].find((link) => link.href === element.href);
}

/** Gives the focus back to what was marked, or else to the heading. Nothing scrolls. */
export function restoreFocus(mark) {
  const control = mark && successor(mark);
  if (control && !control.disabled) {
    control.focus({ preventScroll: true });
    if (typeof control.selectionStart === "number") control.setSelectionRange(...mark.caret);
    return;
  }
  const heading = main.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}
