import { element } from "./dom.js";
import { readSheet } from "./sheet.js";

const book = new DOMParser().parseFromString(await (await fetch("workbook.xml")).text(), "text/xml");
const letters = (column) =>
  column ? letters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";
const share = (a, b) => a.some((place) => b.includes(place));

function drawSheet(sheet, index) {
  if (sheet.querySelector("Visible")?.textContent === "SheetHidden") return [];
  const { name, rows, blocks } = readSheet(sheet);
  const [top, side] = ["SplitHorizontal", "SplitVertical"].map((tag) =>
    Number(sheet.querySelector(tag)?.textContent ?? 0),
  );
  const idOf = ({ row, column }) => `s${index + 1}-${letters(column)}${row}`;
  const headers = blocks.filter((one) => one.row <= top || one.column <= side);

  function drawCell(block) {
    const isHeader = headers.includes(block);
    const own = headers.filter(
      (one) => one.text && (one.row <= top ? share(one.columns, block.columns) : share(one.rows, block.rows)),
    );
    return element(
      isHeader ? "th" : "td",
      {
        id: idOf(block),
        class: block.isNumber && "number",
        colspan: block.columns.length > 1 && block.columns.length,
        rowspan: block.rows.length > 1 && block.rows.length,
        headers: !isHeader && own.map(idOf).join(" "),
      },
      block.text,
    );
  }

  const drawRow = (row) => element("tr", {}, blocks.filter((one) => one.rows[0] === row).map(drawCell));
  const table = element(
    "table",
    {},
    element("caption", {}, name),
    element("thead", {}, rows.filter((row) => row <= top).map(drawRow)),
    element("tbody", {}, rows.filter((row) => row > top).map(drawRow)),
  );
  return element("div", { class: "scroller", tabindex: 0 }, table);
}

document.querySelector("main").append(...[...book.querySelectorAll("Worksheet")].flatMap(drawSheet));
