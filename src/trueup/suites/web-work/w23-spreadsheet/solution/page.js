import { COLUMNS, display, evaluate, isInside, rewrite } from "./formulas.js";

const KEY = "tally.rows";
const $ = (id) => document.getElementById(id);

let rows = JSON.parse(localStorage.getItem(KEY)) ?? (await (await fetch("sheet.json")).json()).rows;
let at = { row: 0, column: 0 };
let copied = null;
const past = [];

function render() {
  const body = document.querySelector("tbody");
  body.replaceChildren();
  evaluate(rows).forEach((values, row) => {
    const line = body.insertRow();
    line.append(Object.assign(document.createElement("th"), { textContent: row + 1 }));
    values.forEach((value, column) => {
      const cell = line.insertCell();
      cell.dataset.testid = `cell-${COLUMNS[column]}${row + 1}`;
      cell.textContent = display(value);
      cell.classList.toggle("number", typeof value === "number");
      cell.classList.toggle("selected", row === at.row && column === at.column);
      cell.onclick = () => {
        at = { row, column };
        render();
        $("formula").focus();
      };
    });
  });
  $("selected").textContent = `${COLUMNS[at.column]}${at.row + 1}`;
  $("formula").value = rows[at.row][at.column];
  $("undo").disabled = past.length === 0;
  $("paste").disabled = !copied;
  $("delete").disabled = rows.length === 1;
}

function show(next) {
  rows = next;
  at = { ...at, row: Math.min(at.row, rows.length - 1) };
  localStorage.setItem(KEY, JSON.stringify(rows));
  render();
}

function commit(next) {
  if (JSON.stringify(next) !== JSON.stringify(rows)) past.push({ rows, at });
  show(next);
}

const withContent = (content) => rows.with(at.row, rows[at.row].with(at.column, content));
const rewritten = (change) => rows.map((line) => line.map((content) => rewrite(content, change)));

document.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  commit(withContent($("formula").value.trim()));
};

$("insert").onclick = () => {
  const down = (area) => area.map((one) => ({ ...one, row: one.row + (one.row >= at.row) }));
  commit(rewritten(down).toSpliced(at.row, 0, [...COLUMNS].fill("")));
};

$("delete").onclick = () => {
  function up(area) {
    if (area.every((one) => one.row === at.row)) return null;
    const top = Math.min(...area.map((one) => one.row));
    const rises = ({ row }) => row > at.row || (row === at.row && row > top);
    return area.map((one) => ({ ...one, row: one.row - rises(one) }));
  }
  commit(rewritten(up).toSpliced(at.row, 1));
};

$("copy").onclick = () => {
  copied = { ...at, content: rows[at.row][at.column] };
  render();
};

$("paste").onclick = () => {
  function shift(area) {
    const moved = area.map((one) => ({
      ...one,
      row: one.fixRow ? one.row : one.row + at.row - copied.row,
      column: one.fixColumn ? one.column : one.column + at.column - copied.column,
    }));
    return moved.every((one) => isInside(rows, one)) ? moved : null;
  }
  commit(withContent(rewrite(copied.content, shift)));
};

$("undo").onclick = () => {
  const step = past.pop();
  at = step.at;
  show(step.rows);
};

render();
