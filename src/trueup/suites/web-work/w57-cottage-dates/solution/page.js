import { element } from "./dom.js";
import { canArrive, canStay, nightsOf, plus, priceOf, weekday } from "./rules.js";

const $ = (selector) => document.querySelector(selector);
const load = async () => (await fetch("calendar.json", { cache: "no-store" })).json();
const spoken = (date, parts) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
const pounds = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" });
let house = await load();
let cursor = house.today;
let stay = {};

function monthsOn(date, months) {
  const [year, month, day] = date.split("-").map(Number);
  const last = new Date(Date.UTC(year, month + months, 0));
  last.setUTCDate(Math.min(day, last.getUTCDate()));
  return last.toISOString().slice(0, 10);
}

function dayButton(date) {
  const isLeaving = stay.arrive && !stay.depart;
  const isOpen = isLeaving ? canStay(house, stay.arrive, date) : canArrive(house, date);
  const onclick = () => {
    if (isOpen) stay = isLeaving ? { ...stay, depart: date } : { arrive: date };
    moveTo(date);
  };
  return element(
    "button",
    {
      "data-date": date,
      "aria-disabled": !isOpen && "true",
      "aria-label": spoken(date, { dateStyle: "full" }),
      class: stay.arrive <= date && date <= (stay.depart ?? stay.arrive) && "chosen",
      tabindex: date === cursor ? 0 : -1,
      style: `grid-column: ${weekday(date) + 1}`,
      onclick,
    },
    Number(date.slice(8)),
  );
}

function draw() {
  const first = `${cursor.slice(0, 8)}01`;
  $("[data-testid=month]").textContent = spoken(first, { month: "long", year: "numeric" });
  $("#days").replaceChildren(...nightsOf(first, monthsOn(first, 1)).map(dayButton));
  $("#quote").hidden = $("#book").disabled = !stay.depart;
  if (!stay.depart) return;
  const count = nightsOf(stay.arrive, stay.depart).length;
  $("[data-testid=nights]").textContent = count === 1 ? "1 night" : `${count} nights`;
  $("[data-testid=price]").textContent = pounds.format(priceOf(house, stay.arrive, stay.depart) / 100);
}

function moveTo(date) {
  cursor = date;
  draw();
  $(`[data-date="${date}"]`).focus();
}

$("#days").onkeydown = (event) => {
  const { date } = event.target.dataset;
  const days = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekday(date),
    End: 6 - weekday(date),
    Escape: 0,
  }[event.key];
  const months = { PageUp: -1, PageDown: 1 }[event.key];
  if (days === undefined && !months) return;
  event.preventDefault();
  if (event.key === "Escape") stay = {};
  moveTo(months ? monthsOn(date, months) : plus(date, days));
};

for (const [button, months] of [
  ["#previous", -1],
  ["#next", 1],
]) {
  $(button).onclick = () => {
    cursor = monthsOn(cursor, months);
    draw();
  };
}

$("#book").onclick = async () => {
  const booking = { ...stay, pence: priceOf(house, stay.arrive, stay.depart) };
  $("#book").disabled = true;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(booking) };
  const { status } = await fetch("/api/bookings", request).catch(() => ({}));
  if (status === 201) house.bookings.push({ ...booking, status: "confirmed" });
  if (status === 409) house = await load();
  const outcome = { 201: "Your stay is booked", 409: "Those dates have just gone" }[status];
  if (outcome) stay = {};
  $("#message").textContent = outcome ?? "Please try again";
  draw();
};

draw();
