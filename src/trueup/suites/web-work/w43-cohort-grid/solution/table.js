import { make } from "./dom.js";
import { AGES } from "./shares.js";

function headRow() {
  const heading = (column, text) => make("th", { scope: "col", "data-testid": `head-${column}` }, text);
  const months = AGES.map((age) => heading(age, `Month ${age}`));
  return make("tr", {}, heading("name", "Cohort"), heading("size", "Customers"), ...months);
}

function bodyRow({ name, size, cells }, { isShaded }) {
  const id = name.toLowerCase();
  const months = cells.map(({ text, share, note = "" }, column) => {
    const cell = make("td", { class: "month", tabindex: -1, "data-testid": `${id}-${AGES[column]}` }, text);
    cell.dataset.note = note;
    if (share === undefined) cell.classList.add("blank");
    else if (isShaded) cell.classList.add(`shade-${Math.min(3, Math.floor(4 * share))}`);
    return cell;
  });
  return make(
    "tr",
    { "data-testid": "row" },
    make("th", { scope: "row", "data-testid": `${id}-name` }, name),
    make("td", { "data-testid": `${id}-size` }, size),
    ...months,
  );
}

export function drawTable(table, rows, total) {
  table.append(
    make("thead", {}, headRow()),
    make("tbody", {}, ...rows.map((row) => bodyRow(row, { isShaded: true }))),
    make("tfoot", {}, bodyRow(total, { isShaded: false })),
  );
}
