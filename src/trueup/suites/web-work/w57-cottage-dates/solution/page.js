import { createCalendar } from "./calendar.js";
import { checked, typed, written } from "./dates.js";
import { $ } from "./dom.js";
import { drawQuote } from "./quote.js";
import { canStay, nearestStay, quoteOf } from "./rules.js";

const REFRESH_MS = 30_000;
const FIELDS = [$("#arrive"), $("#depart")];
const OUTCOMES = { 201: "Your stay is booked", 409: "Those dates have just gone" };

const ownBookings = [];
const state = { house: await fetchHouse(), stay: {} };
const calendar = createCalendar(state, setStay);
let isSending = false;

async function fetchHouse() {
  const response = await fetch("calendar.json", { cache: "no-store" });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  const house = await response.json();
  return { ...house, bookings: [...house.bookings, ...ownBookings] };
}

async function refresh() {
  state.house = await fetchHouse().catch(() => state.house);
  draw();
}

function draw() {
  const focused = document.activeElement;
  calendar.draw();
  drawQuote(state.house, state.stay);
  if (focused.hidden) calendar.focus();
}

function scrollToFocus() {
  if (document.activeElement !== document.body) document.activeElement.scrollIntoView({ block: "nearest" });
}

/** Shows a stay, and rewrites these fields. */
function show(stay, fields = FIELDS) {
  state.stay = stay;
  for (const field of fields) {
    field.value = written(stay[field.id]);
    field.ariaInvalid = false;
  }
  draw();
  // By the next frame the calendar has turned, and Back has restored its own scroll position.
  requestAnimationFrame(scrollToFocus);
}

function setStay(stay, fields) {
  if (FIELDS.some(({ id }) => stay[id] !== state.stay[id])) {
    const dates = FIELDS.filter(({ id }) => stay[id]).map(({ id }) => [id, stay[id]]);
    history.pushState(null, "", dates.length ? `?${new URLSearchParams(dates)}` : location.pathname);
    $("#message").textContent = "";
  }
  show(stay, fields);
}

function followAddress() {
  const params = new URLSearchParams(location.search);
  show({ arrive: checked(params.get("arrive")), depart: checked(params.get("depart")) });
  if (state.stay.arrive) calendar.reveal(state.stay.arrive);
}

function takeText(field) {
  const date = typed(field.value);
  const isWrong = !date && field.value.trim() !== "";
  field.ariaInvalid = isWrong;
  setStay({ ...state.stay, [field.id]: date }, isWrong ? [] : [field]);
  if (date) calendar.reveal(date);
}

async function book() {
  if (isSending || !canStay(state.house, state.stay)) return;
  const booking = { ...state.stay, pence: quoteOf(state.house, state.stay).pence };
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(booking) };
  isSending = true;
  const { status } = await fetch("/api/bookings", request).catch(() => ({}));
  if (status === 201) {
    ownBookings.push({ ...booking, status: "confirmed" });
    state.house.bookings.push(ownBookings.at(-1));
    setStay({});
  }
  if (status === 409) await refresh();
  $("#message").textContent = OUTCOMES[status] ?? "Please try again";
  $("#message").scrollIntoView({ block: "nearest" });
  isSending = false;
}

function takeOffer() {
  const offer = !$("#offer").hidden && nearestStay(state.house, state.stay);
  if (!offer) return;
  setStay(offer);
  calendar.reveal(offer.arrive);
}

// Leaving a field redraws the page, which could move a button between its press and its release.
// So the field keeps the focus until the click is certain.
addEventListener("mousedown", (event) => {
  if (FIELDS.includes(document.activeElement) && event.target.closest("button")) event.preventDefault();
});
addEventListener(
  "click",
  ({ target }) => {
    const button = target.closest("button");
    if (!button || !FIELDS.includes(document.activeElement)) return;
    document.activeElement.blur();
    (button.checkVisibility() ? button : calendar).focus();
  },
  { capture: true },
);

for (const field of FIELDS) {
  field.onchange = () => takeText(field);
  field.addEventListener("keydown", ({ key }) => key === "Enter" && takeText(field));
}
$("#book").onclick = book;
$("#offer").onclick = takeOffer;
addEventListener("popstate", followAddress);
setInterval(refresh, REFRESH_MS);
followAddress();
