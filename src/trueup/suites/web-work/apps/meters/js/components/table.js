/**
 * A table is `{ columns, rows }`. A column has a `title`, `show(row)` for the page and `bare(row)` for a CSV file.
 * With `sortBy`, the name of a field, its heading is a button.
 */

import { el } from "../dom.js";
import { bareKwh, barePounds, kwh, pounds } from "../format.js";

export function textColumn(title, text, more = {}) {
  return { title, show: text, bare: text, ...more };
}

export function energyColumn(title, field, more = {}) {
  return {
    title,
    isNumber: true,
    show: (row) => kwh(row[field]),
    bare: (row) => bareKwh(row[field]),
    ...more,
  };
}

export function moneyColumn(title, field, more = {}) {
  return {
    title,
    isNumber: true,
    show: (row) => pounds(row[field]),
    bare: (row) => barePounds(row[field]),
    ...more,
  };
}

/** `sort` is a field's name, with a minus before it for descending. Equal rows keep their order. */
export function sortRows(rows, sort) {
  const field = sort.replace(/^-/, "");
  const direction = sort.startsWith("-") ? -1 : 1;
  const compare = (a, b) => (typeof a === "string" ? a.localeCompare(b) : a - b);
  return rows.toSorted((a, b) => direction * compare(a[field], b[field]));
}

function heading(column, { sort, onSort }) {
  const attributes = { scope: "col", class: column.isNumber && "number" };
  if (!column.sortBy) return el("th", attributes, column.title);
  const order = { [column.sortBy]: "ascending", [`-${column.sortBy}`]: "descending" }[sort];
  const next = order === "ascending" ? `-${column.sortBy}` : column.sortBy;
  return el(
    "th",
    { ...attributes, "aria-sort": order },
    el(
      "button",
      { "data-key": `sort ${column.sortBy}`, onclick: () => onSort(next) },
      column.title,
    ),
  );
}

export function dataTable({ columns, rows }, sorting = {}) {
  if (!rows.length) return el("p", { class: "quiet" }, "Nothing matches.");
  const line = (row) =>
    el(
      "tr",
      { "data-testid": "row" },
      columns.map((column) => el("td", { class: column.isNumber && "number" }, column.show(row))),
    );
  return el(
    "table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        columns.map((column) => heading(column, sorting)),
      ),
    ),
    el("tbody", {}, rows.map(line)),
  );
}
