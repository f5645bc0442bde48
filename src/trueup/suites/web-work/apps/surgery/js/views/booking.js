import { longDate } from "../domain/dates.js";
import { freeSlots } from "../domain/schedule.js";
import { planSeries } from "../domain/series.js";
import { go } from "../router.js";
import { button, card, h, pageHead } from "./dom.js";
import { createForm } from "./form.js";
import { namesOf } from "./labels.js";

const FORM = "booking";
const STEPS = ["Patient", "Time", "Confirm"];
const REPEATS = {
  once: "Does not repeat",
  weekly: "Weekly",
  fortnightly: "Fortnightly",
  monthly: "Monthly",
};
const VISITS = Object.fromEntries([2, 3, 4, 5, 6].map((count) => [count, String(count)]));

function petOptions(store) {
  const living = store.all("pets").filter((pet) => pet.status !== "died");
  living.sort((a, b) => a.name.localeCompare(b.name));
  return Object.fromEntries(
    living.map((pet) => [pet.id, `${pet.name} (${store.get("clients", pet.client).name})`]),
  );
}

function patientStep({ store }, form, turnTo) {
  return card(
    "Who is coming?",
    h(
      "div",
      { class: "row" },
      form.select("pet", "Pet", petOptions(store)),
      form.select("type", "Type", namesOf(store.practice.types)),
    ),
    button("Choose a time", () => turnTo(1), { class: "primary" }),
  );
}

function timeStep({ store }, form, turnTo) {
  const slots = h("div", { class: "slots" });

  // Only the slots are drawn again while a date is typed, as a date field cannot get its caret back.
  function drawSlots() {
    const { pet, type, vet, date } = form.values();
    const free = date
      ? freeSlots(store.practice, store.all("appointments"), { pet, type, vet, date })
      : [];
    const buttons = free.map(({ start }) =>
      button(start, () => turnTo(2, { start }), { "data-testid": "slot" }),
    );
    slots.replaceChildren(...(buttons.length ? buttons : ["No free times"]));
  }

  drawSlots();
  return card(
    "When?",
    h(
      "div",
      { class: "row" },
      form.select("vet", "Vet", namesOf(store.practice.vets)),
      form.input("date", "Date", { type: "date", onEdit: drawSlots }),
    ),
    slots,
    button("Back", () => turnTo(0)),
  );
}

function confirmStep({ store }, form, turnTo) {
  const { practice } = store;
  const { pet, type, vet, date, start, repeat, visits } = form.values();
  const plan = planSeries(
    practice,
    store.all("appointments"),
    { pet, type, vet, date, start },
    repeat,
    Number(visits),
  );
  const lines = plan.map((visit) =>
    h(
      "li",
      { "data-testid": "planned" },
      `${longDate(visit.date)}, ${start}: ${visit.room ? practice.rooms[visit.room].name : "skipped"}`,
    ),
  );

  function book() {
    const possible = plan.filter((visit) => visit.room);
    if (!possible.length) return "That time is no longer free.";
    const series = plan.length > 1 ? store.outbox.nextId() : "";
    for (const visit of possible)
      store.add("appointments", { ...visit, series, status: "booked", notes: "" });
    go("diary", { week: possible[0].date });
  }

  return card(
    `${practice.types[type].name} for ${store.get("pets", pet).name} with ${practice.vets[vet].name}`,
    h(
      "div",
      { class: "row" },
      form.select("repeat", "Repeat", REPEATS),
      repeat !== "once" && form.select("visits", "Visits", VISITS),
    ),
    h("ol", { class: "plan" }, lines),
    h(
      "div",
      { class: "row" },
      button("Back", () => turnTo(1)),
      form.submit("Confirm booking", book),
    ),
  );
}

export function bookingView(app) {
  const { store, drafts, redraw } = app;
  const form = createForm(app, FORM, {
    step: 0,
    pet: Object.keys(petOptions(store))[0],
    type: "consultation",
    vet: Object.keys(store.practice.vets)[0],
    date: store.practice.today,
    repeat: "once",
    visits: "2",
  });

  function turnTo(step, fields) {
    drafts.set(FORM, { ...fields, step });
    redraw();
  }

  const { step } = form.values();
  return [
    pageHead("Book an appointment"),
    h(
      "ol",
      { class: "steps" },
      STEPS.map((name, index) => h("li", { "aria-current": index === step && "step" }, name)),
    ),
    [patientStep, timeStep, confirmStep][step](app, form, turnTo),
  ];
}
