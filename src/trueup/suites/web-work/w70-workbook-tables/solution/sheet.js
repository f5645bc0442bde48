import { formatted } from "./numbers.js";

const get = (node, name) => node?.getAttribute(`ss:${name}`) ?? undefined;
const children = (node, name) => [...node.children].filter((child) => child.localName === name);
const range = (first, further) => Array.from({ length: Number(further ?? 0) + 1 }, (_, index) => first + index);

/** A sparse list of the rows or columns, by their places. */
function byPlace(nodes) {
  const places = [undefined];
  for (const node of nodes) {
    for (const place of range(Number(get(node, "Index") ?? places.length), get(node, "Span"))) places[place] = node;
  }
  return places;
}

function formatOf(book, id) {
  const style = [...book.querySelectorAll("Style")].find((one) => get(one, "ID") === id);
  return style && (get(style.querySelector("NumberFormat"), "Format") ?? formatOf(book, get(style, "Parent")));
}

function contentOf(cell, style) {
  const [data] = children(cell, "Data");
  const [type, text] = [get(data, "Type"), data?.textContent ?? ""];
  if (type === "Boolean") return { text: text === "1" ? "TRUE" : "FALSE" };
  const format = type === "Number" && formatOf(cell.ownerDocument, style);
  return { text: format ? formatted(text, format) : text, isNumber: type === "Number" };
}

/** The rows that show, and the blocks with the rows and columns that show of each. */
export function readSheet(sheet) {
  const [rows, columns] = ["Row", "Column"].map((name) => byPlace(sheet.querySelectorAll(name)));
  const blocks = [];
  const isCovered = (row, column) => blocks.some((one) => one.rows.includes(row) && one.columns.includes(column));
  rows.forEach((node, row) => {
    let column = 1;
    for (const cell of node ? children(node, "Cell") : []) {
      while (isCovered(row, column)) column++;
      column = Number(get(cell, "Index") ?? column);
      const style = get(cell, "StyleID") ?? get(node, "StyleID") ?? get(columns[column], "StyleID");
      blocks.push({
        row,
        column,
        rows: range(row, get(cell, "MergeDown")),
        columns: range(column, get(cell, "MergeAcross")),
        ...contentOf(cell, style),
      });
    }
  });
  const [allRows, allColumns] = ["rows", "columns"].map((axis) =>
    range(1, Math.max(0, ...blocks.flatMap((one) => one[axis])) - 1),
  );
  for (const row of allRows) {
    for (const column of allColumns) {
      if (!isCovered(row, column)) blocks.push({ row, column, rows: [row], columns: [column], text: "" });
    }
  }
  const shown = (places, nodes) => places.filter((place) => get(nodes[place], "Hidden") !== "1");
  return {
    name: get(sheet, "Name"),
    rows: shown(allRows, rows),
    blocks: blocks
      .map((one) => ({ ...one, rows: shown(one.rows, rows), columns: shown(one.columns, columns) }))
      .filter((one) => one.rows.length && one.columns.length)
      .sort((a, b) => a.rows[0] - b.rows[0] || a.column - b.column),
  };
}
