import { element } from "./dom.js";
import { merge } from "./merge.js";

const $ = (selector) => document.querySelector(selector);
const lists = await (await fetch("lists.json")).json();
const { conflicts } = merge(lists, {});
let steps = [{}];
let step = 0;
let saved = null;
let hasFailed = false;

const shown = () => conflicts.filter(({ subject }) => subject.includes($("#filter").value.toLowerCase()));
const isOpen = ({ subject }) => !steps[step][subject];
const sameChoices = (a, b) => conflicts.every(({ subject }) => a[subject] === b[subject]);

function choose(chosen, side) {
  const next = { ...steps[step], ...Object.fromEntries(chosen.map(({ subject }) => [subject, side])) };
  if (sameChoices(next, steps[step])) return;
  steps = [...steps.slice(0, step + 1), next];
  goTo(step + 1);
}

function goTo(index) {
  step = index;
  hasFailed = false;
  draw();
}

function drawConflict(conflict) {
  const offer = (side, label) =>
    element(
      "div",
      {},
      element("button", { "data-side": side, onclick: () => choose([conflict], side) }, label),
      conflict[side],
    );
  return element(
    "div",
    { testid: "conflict", class: "conflict" },
    element("b", { testid: "subject" }, conflict.subject),
    offer("mine", "Keep mine"),
    offer("theirs", "Keep theirs"),
  );
}

function draw() {
  const visible = shown();
  for (const [conflict, row] of rows) {
    row.hidden = !visible.includes(conflict);
    for (const button of row.querySelectorAll("button"))
      button.ariaPressed = steps[step][conflict.subject] === button.dataset.side;
  }
  const lines = merge(lists, steps[step]).members.map(({ id, name, email, phone, tags }) =>
    [id, name, email, phone, tags.join(", ")].map((value) => value || "-").join("; "),
  );
  $("#members").replaceChildren(...lines.map((line) => element("li", { testid: "member" }, line)));
  $("[data-testid=open]").textContent = `${conflicts.filter(isOpen).length} open`;
  $("#undo").disabled = step === 0;
  $("#redo").disabled = step === steps.length - 1;
  $("#save").disabled = conflicts.some(isOpen);
  $("#message").textContent = saved && sameChoices(saved, steps[step]) ? "All saved" : "";
  if (hasFailed) $("#message").textContent = "Saving failed";
}

$("#filter").oninput = draw;
$("#mine").onclick = () => choose(shown().filter(isOpen), "mine");
$("#theirs").onclick = () => choose(shown().filter(isOpen), "theirs");
$("#undo").onclick = () => goTo(step - 1);
$("#redo").onclick = () => goTo(step + 1);
$("#save").onclick = async () => {
  const sent = steps[step];
  const body = JSON.stringify({ members: merge(lists, sent).members });
  const { ok } = await fetch("/api/members", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  }).catch(() => ({}));
  if (ok) saved = sent;
  hasFailed = !ok;
  draw();
};

const rows = new Map(conflicts.map((conflict) => [conflict, drawConflict(conflict)]));
$("#conflicts").append(...rows.values());
draw();
