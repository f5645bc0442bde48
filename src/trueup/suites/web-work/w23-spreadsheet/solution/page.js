import { copyCells, deleteRows, insertRows, moveCells, withContents } from "./changes.js";
import { add, display, evaluate } from "./formulas.js";
import { drawGrid, reveal } from "./grid.js";
import { areaName, areaOf, bottomRight, heightOf, isInside, nameOf, placeOf, placesIn, topLeft, widthOf } from "./places.js";
import { areaIn, goOn, jump, select, step, within } from "./selection.js";

const KEY = "tally.sheet";
const GRIP = 4;
const NARROWEST = 40;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
const SHORTCUTS = { c: "copy", x: "cut", v: "paste", z: "undo", y: "redo" };
const $ = (id) => document.getElementById(id);
const [grid, editor, formula] = ["grid", "editor", "formula"].map($);

let sheet = JSON.parse(localStorage.getItem(KEY)) ?? (await (await fetch("sheet.json")).json());
let valueAt = evaluate(sheet);
let selection = select({ row: 0, column: 0 });
let noted = null; // `{ cells, from, isCut }`
// `{ text, pointed, before, after }`: the span of the text that a click put there, and the states to undo and redo to.
let edit = null;
let onDrag = null;
let draggedWidths = null;
const [past, future] = [[], []];

const content = () => sheet.cells[nameOf(selection.active)] ?? "";

function draw() {
  drawGrid({ ...sheet, widths: draggedWidths ?? sheet.widths }, valueAt, areaIn(selection), selection.active);
}

function render() {
  const values = Array.from(placesIn(areaIn(selection)), (place) => valueAt(nameOf(place)));
  $("sum").textContent = display(values.filter((value) => typeof value === "number").reduce(add, 0));
  $("selection").value = areaName(areaIn(selection));
  const text = edit?.text ?? content();
  if (formula.value !== text) formula.value = text;
  if (editor.value !== (edit?.text ?? "")) editor.value = edit?.text ?? "";
  editor.classList.toggle("idle", !edit);
  $("paste").disabled = !noted;
  $("undo").disabled = past.length === 0 && text.trim() === content();
  $("redo").disabled = future.length === 0;
  draw();
}

/** Ends an act: shows the cell that it moved, and gives the keys back to the grid. */
function finish(moved = selection.active) {
  if (moved) reveal(sheet, moved);
  editor.focus({ preventScroll: true });
  render();
}

function load(next) {
  sheet = next;
  valueAt = evaluate(sheet);
  selection = within(sheet, selection);
  if (noted?.isCut) noted = null;
  localStorage.setItem(KEY, JSON.stringify(sheet));
}

function commit(next) {
  const lacks = (a, b) => Object.keys(a.cells).some((name) => a.cells[name] !== b.cells[name]);
  const isResized = next.rows !== sheet.rows || next.widths.join() !== sheet.widths.join();
  if (!isResized && !lacks(next, sheet) && !lacks(sheet, next)) return;
  past.push({ sheet, selection });
  future.length = 0;
  load(next);
}

function travel(from, to) {
  const change = from.pop();
  if (!change) return;
  to.push({ sheet, selection: change.selection });
  selection = change.selection;
  load(change.sheet);
}

function startEdit() {
  edit = { text: content() };
  finish();
  editor.setSelectionRange(edit.text.length, edit.text.length);
}

function storeEdit() {
  if (edit) commit(withContents(sheet, [[selection.active, edit.text.trim()]]));
  edit = null;
}

function paste() {
  if (!noted) return;
  const { cells, from, isCut } = noted;
  const area = areaIn(selection);
  const repeats = !isCut && heightOf(area) % heightOf(from) === 0 && widthOf(area) % widthOf(from) === 0;
  const to = repeats ? area : { ...area, bottom: area.top + heightOf(from) - 1, right: area.left + widthOf(from) - 1 };
  if (!isInside(sheet, bottomRight(to))) return;
  commit(isCut ? moveCells(sheet, from, to) : copyCells(sheet, cells, from, to));
  if (isCut) noted = null;
  selection = select(topLeft(to), bottomRight(to));
}

function note(isCut) {
  noted = { cells: sheet.cells, from: areaIn(selection), isCut };
}

const COMMANDS = {
  insert: () => commit(insertRows(sheet, areaIn(selection))),
  delete: () => commit(deleteRows(sheet, areaIn(selection))),
  copy: () => note(false),
  cut: () => note(true),
  paste,
  undo: () => travel(past, future),
  redo: () => travel(future, past),
};

function run(command) {
  storeEdit();
  COMMANDS[command]();
  finish();
}

function onArrow(event) {
  const move = (place) => (event.ctrlKey ? jump : step)(sheet, place, ARROWS[event.key]);
  selection = event.shiftKey ? select(selection.anchor, move(selection.far)) : select(move(selection.active));
  finish(selection.far);
}

/** The browser has one history for all fields and all edits, so an edit keeps its own. */
function travelInEdit(isBack) {
  if (!isBack) edit = edit?.after ?? edit;
  else if (edit?.before) edit = { ...edit.before, after: edit };
  render();
}

function onKey(event) {
  const { key, ctrlKey } = event;
  if (event.isComposing || MODIFIERS.includes(key)) return;
  const command = ctrlKey && SHORTCUTS[key.toLowerCase()];
  const isInText = edit || event.target === formula;
  if (isInText || !(key in ARROWS)) reveal(sheet, selection.active);
  if (key === "Enter" || key === "Tab") {
    storeEdit();
    selection = goOn(sheet, selection, key === "Enter", event.shiftKey ? -1 : 1);
    finish();
  } else if (key === "Escape") {
    edit = null;
    finish();
  } else if (key === "PageUp" || key === "PageDown") draw(); // A field would hand these on to the grid, which would scroll.
  else if (isInText && (command === "undo" || command === "redo")) travelInEdit(command === "undo" && !event.shiftKey);
  else if (isInText) return;
  else if (key in ARROWS) onArrow(event);
  else if (key === "Delete") {
    commit(withContents(sheet, Array.from(placesIn(areaIn(selection)), (place) => [place, ""])));
    finish();
  } else if (key === "F2") startEdit();
  else if (command) run(command);
  else return;
  event.preventDefault();
}

function placeAt({ target }) {
  return target.role === "gridcell" ? placeOf(target.dataset.testid.slice("cell-".length)) : null;
}

/** The span of the edit that a click on a cell would replace, if it would. */
function pointingSpan(field) {
  if (!edit?.text.startsWith("=") || ![editor, formula].includes(field)) return null;
  if (edit.pointed?.[1] === field.selectionStart) return edit.pointed;
  const follows = /[=+\-*/^(,]$/.test(edit.text.slice(0, field.selectionStart));
  return follows ? [field.selectionStart, field.selectionEnd] : null;
}

function point(field, span, area) {
  field.setRangeText(areaName(area), ...span, "end");
  edit = { text: field.value, pointed: [span[0], field.selectionEnd], before: span === edit.pointed ? edit.before : edit };
  render();
}

function pressCell(event, place) {
  const field = document.activeElement;
  const span = pointingSpan(field);
  if (span) {
    point(field, span, areaOf(place));
    onDrag = (move) => placeAt(move) && point(field, edit.pointed, areaOf(place, placeAt(move)));
    return;
  }
  storeEdit();
  selection = select(event.shiftKey ? selection.anchor : place, place);
  finish(null);
  onDrag = (move) => {
    selection = select(selection.anchor, placeAt(move) ?? selection.far);
    render();
  };
}

function pressHeading({ target, clientX }) {
  if (clientX < target.getBoundingClientRect().right - GRIP) return;
  const { column } = placeOf(target.textContent);
  onDrag = (move) => {
    draggedWidths = sheet.widths.with(column, Math.max(NARROWEST, sheet.widths[column] + move.clientX - clientX));
    draw();
  };
}

grid.addEventListener("mousedown", (event) => {
  if (event.target === editor) return;
  event.preventDefault(); // An edit keeps the focus.
  if (placeAt(event)) pressCell(event, placeAt(event));
  else if (event.target.role === "columnheader") pressHeading(event);
});
document.addEventListener("mousemove", (event) => onDrag?.(event));
document.addEventListener("mouseup", () => {
  if (draggedWidths) commit({ ...sheet, widths: draggedWidths });
  if (onDrag) render();
  [onDrag, draggedWidths] = [null, null];
});
grid.addEventListener("dblclick", (event) => {
  if (!edit && placeAt(event)) startEdit();
});
grid.addEventListener("scroll", draw);
window.addEventListener("resize", draw);
grid.addEventListener("focus", () => editor.focus({ preventScroll: true }));
document.addEventListener("mousedown", (event) => {
  if (!event.target.closest("input, #grid")) event.preventDefault(); // The keys stay where they are.
});
for (const field of [editor, formula]) {
  field.addEventListener("keydown", onKey);
  field.addEventListener("beforeinput", () => reveal(sheet, selection.active));
  field.addEventListener("input", () => {
    edit = { text: field.value, before: edit ?? { text: content() } };
    render();
  });
}
$("selection").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const typed = event.target.value.trim();
  const corners = /^[a-z]\d+(:[a-z]\d+)?$/i.test(typed) ? typed.split(":").map(placeOf) : [];
  storeEdit();
  if (corners.length > 0 && corners.every((corner) => isInside(sheet, corner))) selection = select(...corners);
  finish();
});
for (const command of Object.keys(COMMANDS)) $(command).addEventListener("click", () => run(command));

await document.fonts.load(getComputedStyle(grid).font);
finish();
