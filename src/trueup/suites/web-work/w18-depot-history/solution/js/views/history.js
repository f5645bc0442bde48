import { findLocation } from "../domain/catalogue.js";
import { cover, stockHistory } from "../domain/history.js";
import { sum } from "../domain/money.js";
import { currentRoute, href } from "../router.js";
import { card, table } from "../ui/blocks.js";
import { chartParts } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { selectField } from "../ui/forms.js";
import { slot, slotStrip } from "../ui/slots.js";

const PERIODS = ["8", "26", "52"];
const figure = (title, key) => ({ title, number: true, cell: (week) => week[key] ?? "?" });
const COLUMNS = [
  { title: "Week", cell: (week) => week.monday },
  figure("In", "added"),
  figure("Out", "taken"),
  figure("Close", "close"),
];

/** The card that was made last. It outlives the page's renders, and so does the buyer's place in it. */
let current = null;

function summary(weeks) {
  if (weeks.length === 0) return "No weeks selected";
  const total = (key) =>
    weeks.some((week) => week[key] === null) ? "?" : sum(weeks, (week) => week[key]);
  const count = weeks.length === 1 ? "1 week" : `${weeks.length} weeks`;
  return `${count}: ${total("added")} in, ${total("taken")} out`;
}

/** `Date.parse` alone would take 31 September. */
const isDate = (text) => text && new Date(text).toJSON()?.slice(0, 10) === text;

function selectedByAddress(weeks) {
  const [from, to] = ["from", "to"].map((name) => currentRoute().params.get(name));
  if (![from, to].every(isDate)) return [];
  return weeks.filter(({ monday }) => from <= monday && monday <= to);
}

/** Scrolls the box alone, where `scrollIntoView` would move the page too. */
function showRow(box, row) {
  const { top, bottom } = row.getBoundingClientRect();
  const above = top - box.querySelector("th").getBoundingClientRect().bottom;
  const below = bottom - box.getBoundingClientRect().bottom;
  box.scrollTop += Math.floor(Math.min(above, 0)) + Math.ceil(Math.max(below, 0));
}

function createCard(sku, locations) {
  let source;
  let weeks = [];
  let selected = [];
  let anchor;
  let cursor;

  const onchange = ({ target }) => {
    push({ [target.name]: target.value });
    draw();
  };
  const places = [["", "All on hand"], ...locations.map(({ id }) => [id, id])];
  const periods = PERIODS.map((length) => [length, `${length} weeks`]);
  const fields = [
    selectField("History of", "at", places, { onchange }),
    selectField("Period", "weeks", periods, { onchange }),
  ];
  const [place, period] = fields.map((field) => field.querySelector("select"));
  const lasts = h("strong", { "data-testid": "cover" });
  const drawing = h("div", { class: "chart-drawing" });
  const strip = slotStrip({ reach, finish, clear });
  const sums = h("strong", { "data-testid": "selection", role: "status" });
  const legend = h("p", { class: "chart-legend" });
  const box = h("div", {
    id: "history-table",
    class: "history-table",
    role: "region",
    "aria-label": "Figures by week",
    tabindex: 0,
  });
  const element = card(
    "Stock by week",
    h(
      "div",
      { class: "row row--spread" },
      h("div", { class: "row" }, fields),
      h("p", { class: "history-cover" }, h("span", {}, "Cover"), lasts),
    ),
    h("div", { class: "chart" }, strip, drawing),
    h("div", { class: "row row--spread" }, sums, legend),
    box,
  );

  function push(changes) {
    const { params } = currentRoute();
    const before = String(params);
    for (const [name, value] of Object.entries(changes)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    if (String(params) === before) return;
    history.pushState(null, "", href("product", sku) + (params.size ? `?${params}` : ""));
  }

  function mark() {
    const rows = box.querySelectorAll("tbody tr");
    for (const [index, week] of weeks.entries()) {
      strip.children[index].ariaPressed = selected.includes(week);
      strip.children[index].tabIndex = week.monday === cursor ? 0 : -1;
      rows[index].classList.toggle("history-selected", selected.includes(week));
    }
    sums.textContent = summary(selected);
  }

  function reach(index, extend) {
    cursor = weeks[index].monday;
    if (!extend || !anchor) anchor = cursor;
    const [from, to] = [anchor, cursor].sort();
    selected = weeks.filter(({ monday }) => from <= monday && monday <= to);
    mark();
    strip.children[index].focus({ preventScroll: true });
    showRow(box, box.querySelectorAll("tbody tr")[index]);
  }

  function finish() {
    push({ from: selected[0]?.monday, to: selected.at(-1)?.monday });
  }

  function clear() {
    selected = [];
    anchor = undefined;
    mark();
    finish();
  }

  function draw({ state, product } = source) {
    source = { state, product };
    const { params } = currentRoute();
    place.value = findLocation(state, params.get("at"))?.id ?? "";
    period.value = PERIODS.find((length) => length === params.get("weeks")) ?? PERIODS[0];
    weeks = stockHistory(state, sku, Number(period.value), place.value);
    selected = selectedByAddress(weeks);
    if (anchor !== selected.at(-1)?.monday) anchor = selected[0]?.monday;
    if (!weeks.some(({ monday }) => monday === cursor)) cursor = weeks.at(-1).monday;

    const weeksLeft = cover(state, product);
    lasts.textContent = weeksLeft === null ? "No recent sales" : `${weeksLeft.toFixed(1)} weeks`;
    legend.textContent = place.value ? "" : `Reorder at ${product.reorderAt}`;
    drawing.replaceChildren(...chartParts(weeks, place.value ? null : product.reorderAt));
    if (strip.children.length !== weeks.length) {
      const hadFocus = strip.contains(document.activeElement);
      strip.replaceChildren(...weeks.map(slot));
      if (hadFocus) document.getElementById(`slot-${cursor}`).focus({ preventScroll: true });
    }
    box.replaceChildren(table("week", COLUMNS, weeks));
    mark();
  }

  return { sku, element, box, draw };
}

/** A render takes the card out of the page, and puts it back under cards whose height may differ. */
function keepPlace({ element, box }) {
  const { scrollTop } = box;
  const { top } = element.getBoundingClientRect();
  const isBeingRead = element.contains(document.activeElement) || top < innerHeight / 2;
  queueMicrotask(() => {
    box.scrollTo(0, scrollTop);
    if (isBeingRead) scrollBy(0, element.getBoundingClientRect().top - top);
  });
}

function isShownAt(hash) {
  return current?.element.isConnected && hash.split("?")[0] === href("product", current.sku);
}

// Back and Forward restore the page's scroll, which is right only when they come from another page.
navigation.addEventListener("navigate", (event) => {
  const { navigationType, canIntercept, destination } = event;
  if (navigationType === "traverse" && canIntercept && isShownAt(new URL(destination.url).hash)) {
    event.intercept({ scroll: "manual", focusReset: "manual", handler: followHistory });
  }
});

export function historyCard(state, product) {
  if (current?.element.isConnected && current.sku === product.sku) keepPlace(current);
  else current = createCard(product.sku, state.locations);
  current.draw({ state, product });
  return current.element;
}

/** Redraws the card alone, if the address still names its product. Returns whether it did. */
export function followHistory() {
  const isShown = isShownAt(location.hash);
  if (isShown) current.draw();
  return isShown;
}
