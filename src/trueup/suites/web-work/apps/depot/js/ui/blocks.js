import { href } from "../router.js";
import { h } from "./dom.js";

const WHEN = new Intl.DateTimeFormat("en-GB", {
  dateStyle: "medium",
  timeStyle: "short",
  timeZone: "Europe/London",
});

export function formatTime(at) {
  return WHEN.format(new Date(at));
}

export function heading(title, ...beside) {
  return h(
    "div",
    { class: "row row--spread" },
    h("h1", {}, title),
    h("div", { class: "row" }, ...beside),
  );
}

export function card(title, ...content) {
  return h("section", { class: "card" }, title && h("h2", {}, title), ...content);
}

export function badge(kind) {
  return h("span", { class: `badge badge--${kind}` }, kind);
}

export function productLink(sku) {
  return h("a", { href: href("product", sku) }, sku);
}

export function orderLink(id) {
  return h("a", { href: href("order", id) }, id);
}

/** Large figures, each given as its label, its test id and its value. */
export function figures(...entries) {
  const tiles = entries.map(([label, testid, value]) =>
    h("div", { class: "card" }, h("dt", {}, label), h("dd", { "data-testid": testid }, value)),
  );
  return h("dl", { class: "figures" }, tiles);
}

/** A column is `{ title, cell, number, sorted }`. Each body row gets the test id. */
export function table(testid, columns, rows, empty = "Nothing to show") {
  if (rows.length === 0) return h("p", { class: "muted" }, empty);
  const align = (column) => (column.number ? "number" : null);
  const head = columns.map((column) =>
    h("th", { scope: "col", class: align(column), "aria-sort": column.sorted }, column.title),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      { "data-testid": testid },
      columns.map((column) => h("td", { class: align(column) }, column.cell(row))),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}
