import { percent } from "./queue.js";

const ACTIONS = { Waiting: "Pause", Sending: "Pause", Retrying: "Pause", Paused: "Resume", Failed: "Retry" };
const ENDING = /\.\w+$/;

/** Lets the row's name be edited. `entry.editing` says whether its field is open. */
function attachEditor($, entry, { queue, draw, settle }) {
  const field = $("input");

  function save() {
    const stem = field.value.trim();
    const name = stem + entry.name.match(ENDING)[0];
    if (!stem || queue.isTaken(name, entry)) return false;
    queue.rename(entry, name);
    return true;
  }

  function close() {
    entry.editing = false;
    $(".rename").focus();
    draw();
  }

  $(".rename").onclick = () => {
    entry.editing = true;
    field.value = entry.name.replace(ENDING, "");
    $("small").textContent = "";
    draw();
    field.focus();
    field.select();
  };
  $("form").onsubmit = (event) => {
    event.preventDefault();
    if (save()) close();
    else $("small").textContent = "Choose another name";
  };
  field.onkeydown = ({ key }) => {
    if (key === "Escape") close();
  };
  field.onblur = () => {
    const leftTheWindow = document.activeElement === field;
    if (!entry.editing || leftTheWindow) return;
    settle();
    entry.editing = false;
    save();
    draw();
  };
}

function attachGrip(grip, entry, { list, move }) {
  grip.onkeydown = (event) => {
    const at = list.items.indexOf(entry);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: list.items.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    move(entry, list.items[to]);
  };
  grip.onpointerdown = ({ pointerId }) => grip.setPointerCapture(pointerId);
  grip.onpointerup = ({ pointerId, clientX, clientY }) => {
    const isOverList = list.box.contains(document.elementFromPoint(clientX, clientY));
    if (isOverList && grip.hasPointerCapture(pointerId)) move(entry, list.itemAt(clientY));
  };
}

function attachAction(button, entry, { queue }) {
  let pressed;
  button.onpointerdown = () => (pressed = ACTIONS[entry.state]);
  button.onclick = ({ detail: clicks }) => {
    const action = ACTIONS[entry.state];
    // The press may have saved a new name, and so turned Retry into Pause.
    if (clicks && action !== pressed) return;
    if (action === "Pause") queue.pause(entry);
    else queue.resume(entry);
  };
}

export function makeRow(entry, page) {
  const { queue } = page;
  const element = document.querySelector("template").content.firstElementChild.cloneNode(true);
  const $ = (selector) => element.querySelector(selector);
  attachEditor($, entry, page);
  attachGrip($(".grip"), entry, page);
  attachAction($(".action"), entry, page);
  $(".remove").onclick = () => queue.remove(entry);
  element.addEventListener("focusin", () => page.focused(entry));
  // A click on plain text focuses nothing, but Tab goes on from there.
  element.onclick = () => document.activeElement === document.body && page.focused(entry);

  function update() {
    const action = ACTIONS[entry.state];
    const sent = `${percent([entry])}%`;
    const verbs = { grip: "Move", action, rename: "Rename", remove: "Remove" };
    for (const [button, verb] of Object.entries(verbs)) $(`.${button}`).ariaLabel = `${verb} ${entry.name}`;
    element.dataset.state = entry.state;
    $(".bar").style.setProperty("--sent", sent);
    $("[data-testid=state]").textContent = entry.state;
    $("[data-testid=percent]").textContent = sent;
    $("form").hidden = !entry.editing;
    Object.assign($("b"), { textContent: entry.name, hidden: Boolean(entry.editing) });
    Object.assign($(".action"), { textContent: action, hidden: !action });
  }

  return { element, update };
}
