import { loadCsv } from "./csv.js";
import { make, part } from "./dom.js";
import { downSpans, lastDownDay, measureDay } from "./downtime.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const spans = downSpans(await loadCsv("log.csv"));
const zone = document.querySelector("select");
const grid = document.querySelector("#days");
let chosen = lastDownDay(spans);

const iso = (day) => day.toISOString().slice(0, 10);
const dayOf = (date, monthsOn = 0) =>
  new Date(Date.UTC(chosen.getUTCFullYear(), chosen.getUTCMonth() + monthsOn, date));
const describe = ({ date, down, length }) => `${date}: ${down} of ${length} minutes`;

function choose(day) {
  chosen = day;
  const days = Array.from({ length: dayOf(0, 1).getUTCDate() }, (_, index) =>
    measureDay(spans, iso(dayOf(index + 1)), zone.value),
  );
  const buttons = days.map((one, index) => {
    const isChosen = one.date === iso(chosen);
    return make(
      "button",
      {
        "data-testid": one.date,
        "aria-label": describe(one),
        "aria-pressed": isChosen,
        tabindex: isChosen ? 0 : -1,
        class: `level-${one.level}`,
      },
      index + 1,
    );
  });
  buttons[0].style.gridColumn = dayOf(1).getUTCDay() || 7;
  grid.replaceChildren(...buttons);

  const worst = days.reduce((a, b) => (b.down * a.length > a.down * b.length ? b : a));
  const figures = [
    chosen.toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" }),
    `Down: ${days.reduce((sum, { down }) => sum + down, 0)} minutes`,
    `Worst day: ${worst.down ? worst.date : "none"}`,
  ];
  document
    .querySelector("#figures")
    .replaceChildren(...figures.map((text) => make("p", { "data-testid": "figure" }, text)));
  part("chosen").textContent = describe(days[chosen.getUTCDate() - 1]);
}

function chooseAndFocus(day) {
  choose(day);
  part(iso(day)).focus();
}

function turn(months) {
  choose(dayOf(Math.min(chosen.getUTCDate(), dayOf(0, months + 1).getUTCDate()), months));
}

grid.addEventListener("click", ({ target }) => {
  if (target.matches("button")) chooseAndFocus(new Date(target.dataset.testid));
});
grid.addEventListener("keydown", (event) => {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  chooseAndFocus(dayOf(chosen.getUTCDate() + ARROWS[event.key]));
});
document.querySelector("#previous").addEventListener("click", () => turn(-1));
document.querySelector("#next").addEventListener("click", () => turn(1));
zone.addEventListener("change", () => choose(chosen));
choose(dayOf(1));
