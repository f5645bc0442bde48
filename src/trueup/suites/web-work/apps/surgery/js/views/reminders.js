import { longDate } from "../domain/dates.js";
import { dueReminders } from "../domain/reminders.js";
import { go } from "../router.js";
import { badge, button, pageHead, table } from "./dom.js";
import { clientLink } from "./labels.js";

export function remindersView({ store, drafts }) {
  const reminders = dueReminders(store.practice, {
    clients: store.all("clients"),
    pets: store.all("pets"),
    appointments: store.all("appointments"),
  });

  function book(pet) {
    drafts.set("booking", { pet: pet.id, type: "vaccination", step: 1 });
    go("book");
  }

  const rows = reminders.map(({ pet, client, vaccine, due, isOverdue }) => [
    pet.name,
    store.practice.vaccines[vaccine].name,
    longDate(due),
    badge(isOverdue ? "overdue" : "due"),
    clientLink(client),
    client.contact === "email" ? client.email : client.phone,
    button("Book", () => book(pet), { "aria-label": `Book ${pet.name} for ${vaccine}` }),
  ]);
  return [
    pageHead("Reminders"),
    table(
      "reminder",
      ["Pet", "Vaccine", "Date", "State", "Client", "Contact", "Action"],
      rows,
      "Nobody is due.",
    ),
  ];
}
