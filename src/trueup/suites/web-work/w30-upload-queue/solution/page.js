import { Queue, sentBytes } from "./queue.js";

const ACTIONS = { Waiting: "Pause", Sending: "Pause", Retrying: "Pause", Paused: "Resume", Failed: "Retry" };
const $ = (selector, root = document) => root.querySelector(selector);
const queue = new Queue(draw);
const rows = new WeakMap();

function percent(entries) {
  const size = entries.reduce((sum, entry) => sum + entry.file.size, 0);
  const sent = entries.reduce((sum, entry) => sum + sentBytes(entry), 0);
  return size ? Math.floor((100 * sent) / size) : 0;
}

function addRow(entry) {
  const row = $("template").content.firstElementChild.cloneNode(true);
  $("b", row).textContent = entry.name;
  $(".action", row).onclick = () => (ACTIONS[entry.state] === "Pause" ? queue.pause(entry) : queue.resume(entry));
  $(".remove", row).ariaLabel = `Remove ${entry.name}`;
  $(".remove", row).onclick = () => {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    (neighbour ? $(".remove", neighbour) : $("input")).focus();
    row.remove();
    queue.remove(entry);
  };
  $("ul").append(row);
  rows.set(entry, row);
  return row;
}

function draw() {
  for (const entry of queue.entries) {
    const row = rows.get(entry) ?? addRow(entry);
    const action = ACTIONS[entry.state];
    $("[data-testid=state]", row).textContent = entry.state;
    $("[data-testid=percent]", row).textContent = `${percent([entry])}%`;
    $("progress", row).value = percent([entry]);
    Object.assign($(".action", row), { hidden: !action, textContent: action, ariaLabel: `${action} ${entry.name}` });
  }
  $("[data-testid=overall]").textContent = `${percent(queue.entries.filter((entry) => entry.state !== "Failed"))}%`;
  $("#hold").hidden = !queue.holds;
}

$("input").onchange = ({ target }) => {
  $("#refusals").replaceChildren();
  for (const file of target.files) {
    const reason = queue.add(file);
    if (!reason) continue;
    const line = Object.assign(document.createElement("p"), { textContent: `${file.name} ${reason}` });
    line.dataset.testid = "refusal";
    $("#refusals").append(line);
  }
  target.value = "";
};
