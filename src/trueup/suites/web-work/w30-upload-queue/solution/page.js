import { WindowedList } from "./list.js";
import { percent, Queue } from "./queue.js";
import { makeRow } from "./row.js";

const $ = (selector) => document.querySelector(selector);
const box = $("[data-testid=list]");
const queue = new Queue(draw);
const list = new WindowedList(box, (entry) => makeRow(entry, { queue, list, draw, move, settle, focused }));

let current;
// While a click or the focus is on its way to a button, no row may come or go.
let pressed = false;
let settling = false;

function settle() {
  settling = true;
  setTimeout(() => {
    settling = false;
    draw();
  });
}

function focused(entry) {
  current = entry;
  list.keep(entry);
}

function shown() {
  const text = $("#find").value.toLowerCase();
  const hidden = $("#hide").checked && "Done";
  return queue.entries.filter((one) => one.editing || (one.name.toLowerCase().includes(text) && one.state !== hidden));
}

/** Hands the focus on, if its button is about to go. */
function rescueFocus(staying) {
  const button = document.activeElement;
  if (!list.list.contains(button)) return;
  if (staying.has(current) && !(current.state === "Done" && button.matches(".action"))) return;
  const at = list.items.indexOf(current);
  const heir = [...list.items.slice(at), ...list.items.slice(0, at).reverse()].find((one) => staying.has(one));
  (heir ? list.keep(heir).querySelector(".remove") : $("#files")).focus({ preventScroll: true });
}

function draw(position) {
  const entries = pressed || settling ? list.items : shown();
  rescueFocus(new Set(entries));
  list.show(entries, position);
  $("[data-testid=count]").textContent = `${entries.length} of ${queue.entries.length} shown`;
  $("[data-testid=overall]").textContent = `${percent(queue.entries.filter((one) => one.state !== "Failed"))}%`;
  $("#hold").hidden = !queue.holds;
}

function move(entry, past) {
  if (!past) return;
  queue.move(entry, past);
  list.show(shown(), list.position);
}

function release() {
  if (pressed) settle();
  pressed = false;
}

function revealFocus() {
  if (list.list.contains(document.activeElement)) list.reveal(current);
}

box.addEventListener("pointerdown", () => (pressed = true));
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
box.addEventListener("keydown", revealFocus);
box.addEventListener("keyup", revealFocus);
$(".tools").oninput = () => draw(0);

$("#files").onchange = ({ target }) => {
  const lines = queue.add([...target.files]).map((textContent) => {
    const line = Object.assign(document.createElement("p"), { textContent });
    line.dataset.testid = "refusal";
    return line;
  });
  $("#refusals").replaceChildren(...lines);
  target.value = "";
};

draw();
