import { loadCsv } from "./csv.js";
import { make, part, tableRow } from "./dom.js";
import { readLog, STEPS } from "./sessions.js";

const WIDTH = 600;

const { robots, sessions } = readLog(await loadCsv("events.csv"));
const counts = STEPS.map((_, step) => sessions.filter(({ depth }) => depth > step).length);
const share = (some, all) =>
  all ? `${(Math.round((1000 * some) / all) / 10).toFixed(1)}%` : "n/a";

function medianTime() {
  const times = sessions
    .map(({ seconds }) => seconds)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  if (!times.length) return "n/a";
  const middle = (times.length - 1) / 2;
  const seconds = Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const figures = [
  `Sessions: ${sessions.length}`,
  `Robots: ${robots}`,
  `Median time to pay: ${medianTime()}`,
];
document
  .querySelector("#figures")
  .append(...figures.map((text) => make("p", { "data-testid": "figure" }, text)));

STEPS.forEach((step, index) => {
  const name = step[0].toUpperCase() + step.slice(1);
  const count = counts[index];
  const y = 60 * index;
  document
    .querySelector("tbody")
    .append(tableRow(name, count, share(count, counts[index - 1]), share(count, counts[0])));
  part("plot").append(make("text", { x: -16, y: y + 29, "text-anchor": "end" }, name));
  if (!count) return;
  const width = (WIDTH * count) / counts[0];
  part("plot").append(
    make("rect", {
      "data-testid": `bar-${step}`,
      x: (WIDTH - width) / 2,
      y,
      width,
      height: 48,
      rx: 4,
    }),
  );
});
