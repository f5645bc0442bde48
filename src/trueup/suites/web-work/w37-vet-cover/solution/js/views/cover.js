import { harmOf, NOBODY, planCover, undoableMoves } from "../domain/cover.js";
import { longDate } from "../domain/dates.js";
import { sum } from "../domain/money.js";
import { button, card, h, pageHead, table } from "./dom.js";
import { createForm } from "./form.js";
import { namesOf } from "./labels.js";

const choiceField = (id) => `give-${id}`;

function planRow(store, form, { id, before, after }) {
  const { vets, rooms } = store.practice;
  const others = Object.entries(namesOf(vets)).filter(([vet]) => vet !== before.vet);
  const outcome =
    after.status === "cancelled" ? "Cancelled" : `${vets[after.vet].name}, ${after.start}, ${rooms[after.room].name}`;
  return [
    store.get("pets", store.get("appointments", id).pet).name,
    `${longDate(before.date)}, ${before.start}`,
    h("span", { "data-testid": "outcome" }, outcome),
    form.select(choiceField(id), "Give to", { any: "Any vet", ...Object.fromEntries(others), [NOBODY]: "Nobody" }),
  ];
}

function summary(moves) {
  const total = (name) => sum(moves.map((move) => harmOf(move)[name]));
  const parts = [
    `${total("cancelled")} cancelled`,
    `${total("retimed")} at another time`,
    `${total("minutes")} minutes in all`,
    `${total("rooms")} in another room`,
  ];
  return h("p", { "data-testid": "summary" }, parts.join(", "));
}

function absenceRow(store, { id, vet, from, until, moves }) {
  function callOff() {
    store.save("absences", id, { status: "called-off" });
    for (const move of undoableMoves(store.practice, store.all("appointments"), moves)) {
      store.save("appointments", move.id, move.before);
    }
  }

  return [
    store.practice.vets[vet].name,
    `${longDate(from)} to ${longDate(until)}`,
    moves && button("Call off", callOff, { id: `call-off:${id}` }),
  ];
}

export function coverView(app) {
  const { store, redraw } = app;
  const { today, vets, absences } = store.practice;
  const form = createForm(app, "cover", { vet: Object.keys(vets)[0], from: today, until: today, leaves: "" });
  const { vet, from, until, leaves, ...choices } = form.values();
  const absence = { vet, from, until, leaves };
  const moves = planCover(store.practice, store.all("appointments"), absence, ({ id }) => choices[choiceField(id)]);

  function arrange() {
    if (from < today || until < from) return "Check the dates.";
    store.add("absences", { ...absence, status: "active", moves });
    for (const { id, after } of moves) store.save("appointments", id, after);
  }

  const fields = h(
    "div",
    { class: "row" },
    form.select("vet", "Absent vet", namesOf(vets)),
    form.input("from", "From", { type: "date", onEdit: redraw }),
    form.input("until", "Until", { type: "date", onEdit: redraw }),
    form.input("leaves", "Leaves at", { type: "time", onEdit: redraw }),
  );
  const planRows = moves.map((move) => planRow(store, form, move));
  const plan = table("cover", ["Pet", "Was", "Outcome", "Choice"], planRows, "No visit is affected.");
  const rows = absences.map((one) => absenceRow(store, one));
  return [
    pageHead("Cover"),
    card("A new absence", fields, plan, summary(moves), form.submit("Arrange cover", arrange)),
    card("Absences", table("absence", ["Vet", "Days", "Action"], rows, "Everyone is in.")),
  ];
}
