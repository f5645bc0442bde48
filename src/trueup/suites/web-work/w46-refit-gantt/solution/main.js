import { make, part, tableRow } from "./dom.js";
import { addDays, circularJobs, daysBetween, isWorked, schedule } from "./schedule.js";

const [DAY_WIDTH, LANE, DAYS_SHOWN, MOST_DAYS] = [12, 26, 80, 30];

const plan = await (await fetch("plan.json")).json();
const [undo, redo, alert] = ["#undo", "#redo", "[role=alert]"].map((css) =>
  document.querySelector(css),
);
const [done, undone] = [[], []];

function drawChart(jobs) {
  const height = jobs.length * LANE;
  const closed = Array.from({ length: DAYS_SHOWN }, (_, day) => day)
    .filter((day) => !isWorked(plan, addDays(plan.start, day)))
    .map((day) => make("rect", { class: "closed", x: day * DAY_WIDTH, width: DAY_WIDTH, height }));
  const bars = jobs.flatMap(({ id, name, first, last, slack }, lane) => {
    const [x, y] = [daysBetween(plan.start, first) * DAY_WIDTH, lane * LANE + 4];
    const width = (daysBetween(first, last) + 1) * DAY_WIDTH;
    const fill = slack ? "#64748b" : "#c2410c";
    return [
      make("rect", { "data-testid": `bar-${id}`, x, y, width, height: 18, rx: 3, fill }),
      make("text", { x: x + width + 6, y: y + 14 }, name),
    ];
  });
  part("plot").setAttribute("height", height);
  part("plot").replaceChildren(...closed, ...bars);
}

// The rows are made once and then updated, so that the focus is never disturbed.
function draw() {
  const { jobs, launch } = schedule(plan);
  document.querySelectorAll("tbody tr").forEach(({ cells }, index) => {
    const { days, first, last, slack } = jobs[index];
    cells[1].firstChild.value = days;
    cells[2].textContent = `${first} to ${last}`;
    cells[3].textContent = slack;
  });
  part("launch").textContent = `Launch: ${launch}`;
  undo.disabled = !done.length;
  redo.disabled = !undone.length;
  drawChart(jobs);
}

function commit(job, field) {
  const days = Number(field.value);
  const isValid = Number.isInteger(days) && days >= 1 && days <= MOST_DAYS;
  alert.textContent = isValid ? "" : "Enter a whole number from 1 to 30";
  if (isValid && days !== job.days) {
    done.push({ job, days: job.days });
    undone.length = 0;
    job.days = days;
  }
  draw();
}

function travel(from, to) {
  const { job, days } = from.pop();
  to.push({ job, days: job.days });
  job.days = days;
  draw();
}

const circular = circularJobs(plan);
if (circular.length) {
  alert.textContent = `Circular links: ${circular.map(({ name }) => name).join(", ")}`;
} else {
  for (const job of plan.jobs) {
    const field = make("input", { type: "number", "aria-label": `Days for ${job.name}` });
    field.addEventListener("change", () => commit(job, field));
    const cells = ["dates", "slack"].map((testid) => make("td", { "data-testid": testid }));
    document.querySelector("tbody").append(tableRow(job.name, make("td", {}, field), ...cells));
  }
  undo.addEventListener("click", () => travel(done, undone));
  redo.addEventListener("click", () => travel(undone, done));
  draw();
}
