import { el } from "./dom.js";

const FORMULA = /^[=+\-@\t\r]/;
const NUMBER = /^-?\d+(\.\d+)?$/;

function field(value) {
  const text = String(value);
  const safe = FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The CSV text of a table. A column with no `bare` value is left out. */
export function toCsv({ columns, rows }) {
  const saved = columns.filter((column) => column.bare);
  const lines = [
    saved.map((column) => column.title),
    ...rows.map((row) => saved.map((column) => column.bare(row))),
  ];
  return lines.map((line) => `${line.map(field).join(",")}\r\n`).join("");
}

export function exportTable(view, filter, table) {
  const href = URL.createObjectURL(new Blob([toCsv(table)], { type: "text/csv" }));
  el("a", { href, download: `${view}-${filter.from}-${filter.to}.csv` }).click();
  URL.revokeObjectURL(href);
}
