import { planCover, undoableMoves } from "../domain/cover.js";
import { longDate } from "../domain/dates.js";
import { button, card, h, pageHead, table } from "./dom.js";
import { createForm } from "./form.js";
import { namesOf } from "./labels.js";

function planRow(store, { id, before, after }) {
  const { vets, rooms } = store.practice;
  return [
    store.get("pets", store.get("appointments", id).pet).name,
    `${longDate(before.date)}, ${before.start}`,
    after.status === "cancelled"
      ? "Cancelled"
      : `${vets[after.vet].name}, ${after.start}, ${rooms[after.room].name}`,
  ];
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
  const { store } = app;
  const { today, vets, absences } = store.practice;
  const blank = { vet: Object.keys(vets)[0], from: today, until: today, leaves: "" };
  const form = createForm(app, "cover", blank);
  const plan = () => planCover(store.practice, store.all("appointments"), form.values());
  const preview = h("div");

  function drawPlan() {
    const rows = plan().map((move) => planRow(store, move));
    preview.replaceChildren(table("cover", ["Pet", "Was", "Outcome"], rows, "No visit is affected."));
  }

  function arrange(_touched, absence) {
    if (absence.from < today || absence.until < absence.from) return "Check the dates.";
    const moves = plan();
    store.add("absences", { ...absence, status: "active", moves });
    for (const { id, after } of moves) store.save("appointments", id, after);
  }

  const fields = h(
    "div",
    { class: "row" },
    form.select("vet", "Absent vet", namesOf(vets)),
    form.input("from", "From", { type: "date", onEdit: drawPlan }),
    form.input("until", "Until", { type: "date", onEdit: drawPlan }),
    form.input("leaves", "Leaves at", { type: "time", onEdit: drawPlan }),
  );
  const rows = absences.map((absence) => absenceRow(store, absence));
  drawPlan();
  return [
    pageHead("Cover"),
    card("A new absence", fields, preview, form.submit("Arrange cover", arrange)),
    card("Absences", table("absence", ["Vet", "Days", "Action"], rows, "Everyone is in.")),
  ];
}
