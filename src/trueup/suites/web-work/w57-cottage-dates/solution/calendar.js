import { datesFrom, monthOf, monthsOn, plus, spoken, weekday } from "./dates.js";
import { $, element } from "./dom.js";
import { counted, pounds } from "./quote.js";
import { canArrive, canStay, horizon, quoteOf, WEEKDAYS } from "./rules.js";

const WIDE = matchMedia("(min-width: 720px)");
const HINT_GAP = 5;
const KEYS = {
  ArrowLeft: (date) => plus(date, -1),
  ArrowRight: (date) => plus(date, 1),
  ArrowUp: (date) => plus(date, -7),
  ArrowDown: (date) => plus(date, 7),
  Home: (date) => plus(date, -weekday(date)),
  End: (date) => plus(date, 6 - weekday(date)),
  PageUp: (date) => monthsOn(date, -1),
  PageDown: (date) => monthsOn(date, 1),
};

const clamp = (value, low, high) => [low, value, high].sort()[1];
const dayOf = (date) => $(`[data-date="${date}"]`);

function monthGrid(month) {
  const day = (date) =>
    element(
      "button",
      { "data-date": date, "aria-label": spoken(date, { dateStyle: "full" }), style: `grid-column: ${weekday(date) + 1}` },
      Number(date.slice(8)),
    );
  return element(
    "div",
    {},
    element("h2", { testid: "month" }, spoken(month, { month: "long", year: "numeric" })),
    element("div", { class: "week weekdays", "aria-hidden": "true" }, WEEKDAYS.map((name) => element("span", {}, name))),
    element("div", { class: "week" }, datesFrom(month, monthsOn(month, 1)).map(day)),
  );
}

/** The calendar of `state.house` and `state.stay`. Its days are made anew only when it turns. */
export function createCalendar(state, setStay) {
  const grid = $("#months");
  let first = monthOf(state.house.today);
  let cursor = state.house.today;
  let hinted;

  const count = () => (WIDE.matches ? 2 : 1);
  const isLeaving = ({ house, stay }) => stay.arrive && !stay.depart && canArrive(house, stay.arrive);

  function drawHint() {
    const [hint, day, stay] = [$("#hint"), dayOf(hinted), { ...state.stay, depart: hinted }];
    hint.hidden = !(day && isLeaving(state) && canStay(state.house, stay));
    if (hint.hidden) return;
    const { nights, pence } = quoteOf(state.house, stay);
    hint.textContent = `${counted(nights, "night")}, ${pounds(pence)}`;
    const centred = day.offsetLeft + (day.offsetWidth - hint.offsetWidth) / 2;
    hint.style.left = `${Math.max(0, Math.min(centred, grid.offsetWidth - hint.offsetWidth))}px`;
    hint.style.top = `${day.offsetTop - hint.offsetHeight - HINT_GAP}px`;
  }

  function draw() {
    const { house, stay } = state;
    const hadFocus = grid.contains(document.activeElement);
    const [earliest, latest] = [monthOf(house.today), monthsOn(horizon(house), -count())];
    first = clamp(first, earliest, latest);
    cursor = clamp(cursor, first, plus(monthsOn(first, count()), -1));
    $("#previous").ariaDisabled = first === earliest;
    $("#next").ariaDisabled = first === latest;
    const months = Array.from({ length: count() }, (_, index) => monthsOn(first, index));
    if (grid.dataset.months !== String(months)) grid.replaceChildren(...months.map(monthGrid));
    grid.dataset.months = months;

    const leaving = isLeaving(state);
    for (const day of grid.querySelectorAll("button")) {
      const { date } = day.dataset;
      day.ariaDisabled = !(leaving ? canStay(house, { ...stay, depart: date }) : canArrive(house, date));
      day.dataset.stay = date === stay.arrive || (stay.arrive < date && date <= stay.depart);
      day.classList.toggle("end", date === stay.arrive || date === stay.depart);
      day.tabIndex = date === cursor ? 0 : -1;
    }
    if (hadFocus) dayOf(cursor).focus({ preventScroll: true });
    drawHint();
  }

  function reveal(date) {
    cursor = date;
    first = clamp(first, monthsOn(monthOf(date), 1 - count()), monthOf(date));
    draw();
  }

  function hint(date) {
    hinted = date;
    drawHint();
  }

  function turn(months) {
    first = monthsOn(first, months);
    draw();
  }

  grid.onclick = ({ target }) => {
    const { date } = target.dataset;
    if (!date) return;
    const stay = isLeaving(state) ? { ...state.stay, depart: date } : { arrive: date };
    if (stay.depart ? canStay(state.house, stay) : canArrive(state.house, date)) setStay(stay);
  };
  grid.onkeydown = (event) => {
    if (event.key === "Escape") setStay({});
    const date = KEYS[event.key]?.(cursor);
    if (!date) return;
    event.preventDefault();
    if (date < monthOf(state.house.today) || date >= horizon(state.house)) return;
    reveal(date);
    dayOf(date).scrollIntoView({ block: "nearest" });
  };
  grid.addEventListener("focusin", ({ target }) => {
    hint(target.dataset.date);
    if (cursor !== target.dataset.date) reveal(target.dataset.date);
  });
  grid.onpointermove = ({ target }) => target.dataset.date && hint(target.dataset.date);
  $("#previous").onclick = () => turn(-1);
  $("#next").onclick = () => turn(1);
  addEventListener("resize", () => (grid.contains(document.activeElement) ? reveal(cursor) : draw()));

  return { draw, reveal, focus: () => dayOf(cursor).focus({ preventScroll: true }) };
}
