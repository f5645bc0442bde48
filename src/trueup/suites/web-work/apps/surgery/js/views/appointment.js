import { longDate } from "../domain/dates.js";
import { isLive, problems } from "../domain/schedule.js";
import { thisAndLater } from "../domain/series.js";
import { badge, button, card, facts, h, notFound, pageHead } from "./dom.js";
import { createForm, error } from "./form.js";
import { clientLink, namesOf, problemText, timeRange } from "./labels.js";

function objection(store, wanted) {
  return problemText(problems(store.practice, store.all("appointments"), wanted));
}

function actions({ store, errors, redraw }, appointment) {
  const mark = (status, visits = [appointment]) => {
    for (const { id } of visits) store.save("appointments", id, { status });
  };

  function restore() {
    const message = objection(store, appointment);
    errors.set("restore", message);
    if (!message) mark("booked");
    redraw();
  }

  if (!isLive(appointment)) return [button("Restore", restore)];
  if (appointment.status !== "booked") return [];
  return [
    button("Arrived", () => mark("arrived")),
    button("Did not come", () => mark("no-show")),
    button("Cancel visit", () => mark("cancelled")),
    appointment.series &&
      button("Cancel this and later", () =>
        mark("cancelled", thisAndLater(store.all("appointments"), appointment)),
      ),
  ];
}

function moveCard(app, appointment) {
  const { store } = app;
  const form = createForm(app, `move/${appointment.id}`, appointment);

  function move(touched, wanted) {
    if (!wanted.date || !wanted.start) return "Give a date and a time.";
    return objection(store, wanted) || store.save("appointments", appointment.id, touched);
  }

  return card(
    "Time and place",
    h(
      "div",
      { class: "row" },
      form.input("date", "Date", { type: "date" }),
      form.input("start", "Start", { type: "time" }),
    ),
    h(
      "div",
      { class: "row" },
      form.select("vet", "Vet", namesOf(store.practice.vets)),
      form.select("room", "Room", namesOf(store.practice.rooms)),
    ),
    form.submit("Move", move),
  );
}

function notesCard(app, appointment) {
  const form = createForm(app, `notes/${appointment.id}`, appointment);
  return card(
    "For the vet",
    form.input("notes", "Notes", { tag: "textarea", rows: 3 }),
    form.submit("Save notes", (touched) => app.store.save("appointments", appointment.id, touched)),
  );
}

export function appointmentView(app) {
  const { store, route, errors } = app;
  const { practice } = store;
  const appointment = store.get("appointments", route.id);
  if (!appointment) return notFound();
  const pet = store.get("pets", appointment.pet);
  const details = facts({
    When: `${longDate(appointment.date)}, ${timeRange(practice, appointment)}`,
    With: practice.vets[appointment.vet].name,
    Where: practice.rooms[appointment.room].name,
    Client: clientLink(store.get("clients", pet.client)),
    Status: badge(appointment.status),
  });
  return [
    pageHead(`${practice.types[appointment.type].name} for ${pet.name}`, actions(app, appointment)),
    error(errors.get("restore")),
    h(
      "div",
      { class: "columns" },
      card("Details", details),
      appointment.status === "booked" && moveCard(app, appointment),
      notesCard(app, appointment),
    ),
  ];
}
