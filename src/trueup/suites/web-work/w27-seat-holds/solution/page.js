import { bestBlock, readHall, stranded, totalOf } from "./seats.js";

const HOLD = 120000;
const EXTENSION = 60000;
const MOST = 6;
const $ = (selector) => document.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const money = (pence) => `£${(pence / 100).toFixed(2)}`;
const names = (list) => list.map((seat) => seat.id).join(", ");

const rows = readHall(await (await fetch("hall.json")).json());
const seats = rows.flat().filter(Boolean);
const holds = new Map();
const held = () => seats.filter((seat) => holds.has(seat));
const hold = (seat) => holds.set(seat, holds.get(seat) ?? { until: Date.now() + HOLD });
let paying = false;

function showTimer() {
  const first = Math.min(...[...holds.values()].map(({ until }) => until));
  const seconds = Math.ceil((first - Date.now()) / 1000);
  $("#clock").hidden = holds.size === 0;
  $("[data-testid=timer]").textContent =
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function render(notice = "", atCheckout = false) {
  for (const seat of seats) {
    seat.button.disabled = seat.sold;
    seat.button.ariaPressed = holds.has(seat);
  }
  $("ul").replaceChildren(...held().map((seat) => make("li", { textContent: seat.id })));
  for (const item of $("ul").children) item.dataset.testid = "held";
  $("[data-testid=total]").textContent = money(totalOf(held()));
  $("#continue").disabled = holds.size === 0;
  $("#plan").hidden = atCheckout;
  $("#checkout").hidden = !atCheckout;
  $("#notice").textContent = notice;
  showTimer();
}

function choose(seat) {
  if (holds.delete(seat)) return render();
  if (holds.size === MOST) return render("Six seats at most");
  hold(seat);
  render();
}

function sell(list) {
  for (const seat of list) {
    seat.sold = true;
    holds.delete(seat);
  }
}

for (const row of rows) {
  const line = $("#rows").appendChild(make("div"));
  for (const seat of row) {
    if (seat)
      seat.button = make("button", {
        textContent: seat.id,
        ariaLabel: `Seat ${seat.id}`,
        onclick: () => choose(seat),
      });
    line.append(seat?.button ?? make("span"));
  }
}

$("#finder").onsubmit = (event) => {
  event.preventDefault();
  const party = event.target.party.value.trim();
  const block = /^[1-6]$/.test(party) && bestBlock(rows, Number(party));
  if (!block) return render("No seats together");
  for (const seat of held()) if (!block.includes(seat)) holds.delete(seat);
  for (const seat of block) hold(seat);
  render();
};

$("#continue").onclick = () => {
  const lonely = stranded(rows, held());
  if (lonely.length > 0) return render(`Do not strand ${names(lonely)}`);
  for (const one of holds.values()) {
    if (!one.extended) one.until += EXTENSION;
    one.extended = true;
  }
  render("", true);
};

$("#back").onclick = () => render();

async function book(name, wanted) {
  const body = JSON.stringify({
    name,
    seats: wanted.map((seat) => seat.id),
    total: totalOf(wanted),
  });
  const response = await fetch("/api/bookings", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  });
  const answer = await response.json();
  if (response.status === 201) {
    sell(wanted);
    render(`Booked ${answer.reference}`);
  } else if (response.status === 409) {
    sell(seats.filter((seat) => answer.sold.includes(seat.id)));
    render(`Just sold ${names(wanted.filter((seat) => seat.sold))}`);
  } else {
    throw new Error(`The server answered ${response.status}`);
  }
}

$("#checkout").onsubmit = async (event) => {
  event.preventDefault();
  const name = event.target.buyer.value.trim();
  if (!name) return render("Enter your name", true);
  paying = $("#pay").disabled = $("#back").disabled = true;
  await book(name, held()).catch(() => render("Payment failed", true));
  paying = $("#pay").disabled = $("#back").disabled = false;
};

setInterval(() => {
  const now = Date.now();
  const over = held().filter((seat) => !paying && holds.get(seat).until <= now);
  for (const seat of over) holds.delete(seat);
  if (over.length > 0) render(`Released ${names(over)}`);
  else showTimer();
}, 500);

render();
