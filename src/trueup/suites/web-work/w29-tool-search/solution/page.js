import { addressOf, readAddress, tidy } from "./address.js";
import { PAGE_SIZE, search } from "./api.js";
import { marked } from "./marks.js";

const $ = (selector) => document.querySelector(selector);
const boxes = [...document.querySelectorAll("[type=checkbox]")];
const status = $("[role=status]");
let current;
let latest = 0;
let timer;
let isTyping = false;

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function toolRow({ name, deposit }) {
  const row = element("li", element("span", ...marked(name, current.q)), element("b", `£${(deposit / 100).toFixed(2)}`));
  row.dataset.testid = "tool";
  return row;
}

function chip(box, index) {
  const name = box.parentElement.textContent.trim();
  const button = element("button", `${name} ×`);
  button.ariaLabel = `Remove ${name}`;
  button.onclick = () => {
    box.checked = false;
    apply();
    const chips = $("#chips").children;
    (chips[index] ?? chips[index - 1] ?? $("#words")).focus();
  };
  return button;
}

const drawChips = () => $("#chips").replaceChildren(...boxes.filter((box) => box.checked).map(chip));

async function request() {
  const mine = ++latest;
  status.textContent = "Searching";
  $("#retry").hidden = $("#previous").disabled = $("#next").disabled = true;
  const answer = await search(current).catch(() => null);
  if (mine !== latest) return;
  if (!answer) {
    $("ul").replaceChildren();
    status.textContent = "Search failed";
    $("#retry").hidden = false;
    return;
  }
  const last = Math.max(1, Math.ceil(answer.total / PAGE_SIZE));
  if (current.page > last) return go({ ...current, page: last }, "replaceState");
  const before = (current.page - 1) * PAGE_SIZE;
  $("ul").replaceChildren(...answer.tools.map(toolRow));
  status.textContent = answer.total ? `${before + 1}–${before + answer.tools.length} of ${answer.total}` : "No tools found";
  $("#previous").disabled = current.page === 1;
  $("#next").disabled = current.page === last;
}

function go(next, how) {
  current = next;
  history[how](null, "", addressOf(next));
  request();
}

/** Make the controls' search the current one. Returns whether it was new. */
function apply(page = current.page) {
  clearTimeout(timer);
  const q = tidy($("#words").value);
  const kinds = boxes.filter((box) => box.checked).map((box) => box.value);
  const sort = $("#sort").value;
  const refiltered = kinds.join() !== current.kinds.join() || sort !== current.sort;
  const reworded = q !== current.q;
  if (!refiltered && !reworded && page === current.page) return false;
  const onlyWords = reworded && !refiltered;
  if (refiltered) drawChips();
  go({ q, kinds, sort, page: refiltered || reworded ? 1 : page }, onlyWords && isTyping ? "replaceState" : "pushState");
  isTyping = onlyWords;
  return true;
}

function followAddress() {
  clearTimeout(timer);
  isTyping = false;
  const next = readAddress();
  $("#words").value = next.q;
  $("#sort").value = next.sort;
  for (const box of boxes) box.checked = next.kinds.includes(box.value);
  drawChips();
  go(next, "replaceState");
}

function turn(by) {
  apply(current.page + by);
  $("h2").focus();
}

function submit(event) {
  event.preventDefault();
  if (!apply() && !$("#retry").hidden) request();
}

$("#words").oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(() => apply(), 300);
};
for (const control of [...boxes, $("#sort")]) control.onchange = () => apply();
$("form").onsubmit = $("#retry").onclick = submit;
$("#previous").onclick = () => turn(-1);
$("#next").onclick = () => turn(1);
addEventListener("popstate", followAddress);
followAddress();
