import { intervalsOf } from "./workout.js";

const BACK_GRACE = 3000;
const EXTENSION = 15_000;
const $ = (selector) => document.querySelector(selector);
const workout = await (await fetch("workout.json")).json();
const intervals = intervalsOf(workout);
const fresh = () => ({ id: workout.id, mode: "ready", index: 0, passed: 0, added: 0, worked: 0, at: Date.now() });
const stored = JSON.parse(localStorage.getItem("timer"));
let timer = stored?.id === workout.id ? stored : fresh();

const isComplete = () => timer.index >= intervals.length;
const timeLeft = () => (isComplete() ? 0 : intervals[timer.index].seconds * 1000 + timer.added - timer.passed);
const begin = (index) => Object.assign(timer, { index, passed: 0, added: 0 });

/** Spends the time since the last look, over as many intervals as it takes. */
function catchUp() {
  const now = Date.now();
  let time = timer.mode === "running" ? now - timer.at : 0;
  timer.at = now;
  while (time > 0 && !isComplete()) {
    const spent = Math.min(time, timeLeft());
    if (!intervals[timer.index].rest) timer.worked += spent;
    timer.passed += spent;
    time -= spent;
    if (!timeLeft()) begin(timer.index + 1);
  }
}

function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function draw() {
  catchUp();
  const left = Math.ceil(timeLeft() / 1000);
  const later = intervals.slice(timer.index + 1);
  const texts = {
    name: intervals[timer.index]?.name ?? "Workout complete",
    left: clock(left),
    total: clock(later.reduce((sum, { seconds }) => sum + seconds, left)),
    place: `${Math.min(timer.index + 1, intervals.length)} of ${intervals.length}`,
    next: later[0]?.name ?? "Finish",
    worked: clock(Math.floor(timer.worked / 1000)),
  };
  for (const [id, text] of Object.entries(texts)) $(`[data-testid=${id}]`).textContent = text;
  $("#run").textContent = { ready: "Start", running: "Pause", paused: "Resume" }[timer.mode];
  $("#run").disabled = isComplete();
  for (const id of ["#skip", "#back", "#add"]) $(id).disabled = timer.mode === "ready" || isComplete();
}

const ACTIONS = {
  run: () => {
    timer.mode = timer.mode === "running" ? "paused" : "running";
  },
  skip: () => begin(timer.index + 1),
  back: () => begin(timer.passed < BACK_GRACE ? Math.max(0, timer.index - 1) : timer.index),
  add: () => {
    timer.added += EXTENSION;
  },
  reset: () => {
    timer = fresh();
  },
};
for (const [id, act] of Object.entries(ACTIONS)) {
  $(`#${id}`).onclick = () => {
    catchUp();
    act();
    localStorage.setItem("timer", JSON.stringify(timer));
    draw();
  };
}

draw();
setInterval(draw, 200);
