import { balance } from "../domain/billing.js";
import { longDate } from "../domain/dates.js";
import { pounds } from "../domain/money.js";
import { byTime, isLive } from "../domain/schedule.js";
import { href } from "../router.js";
import { card, facts, h, notFound, pageHead, table } from "./dom.js";
import { createForm } from "./form.js";

const CONTACT = { email: "By e-mail", text: "By text", none: "No reminders" };
const PET_STATUS = { active: "With us", died: "Died" };

function detailsCard(app, client) {
  const form = createForm(app, `client/${client.id}`, client);

  function save(touched, { name, email }) {
    if (!name.trim()) return "Give a name.";
    if (email && !/^\S+@\S+$/.test(email)) return "That is not an e-mail address.";
    app.store.save("clients", client.id, touched);
  }

  return card(
    "Details",
    form.input("name", "Name"),
    form.input("phone", "Phone", { type: "tel" }),
    form.input("email", "E-mail", { inputmode: "email" }),
    form.select("contact", "Contact", CONTACT),
    form.submit("Save details", save),
  );
}

function petCard(app, pet) {
  const form = createForm(app, `pet/${pet.id}`, pet);

  function save(touched, { weight }) {
    if (!(Number(weight) > 0)) return "Give the weight in kilograms.";
    const fields = "weight" in touched ? { ...touched, weight: Number(weight) } : touched;
    app.store.save("pets", pet.id, fields);
  }

  return card(
    `${pet.name}, ${pet.species}`,
    h(
      "div",
      { class: "row" },
      form.input("weight", `Weight of ${pet.name}`, { inputmode: "decimal" }),
      form.select("status", `Status of ${pet.name}`, PET_STATUS),
    ),
    form.submit(`Save ${pet.name}`, save),
  );
}

function comingVisits(store, pets) {
  const { practice } = store;
  const rows = store
    .all("appointments")
    .filter(
      (one) => isLive(one) && one.date >= practice.today && pets.some((pet) => pet.id === one.pet),
    )
    .sort(byTime)
    .map((one) => [
      h("a", { href: href(`appointment/${one.id}`) }, `${longDate(one.date)}, ${one.start}`),
      store.get("pets", one.pet).name,
      practice.types[one.type].name,
    ]);
  return table("coming", ["When", "Pet", "For"], rows, "Nothing booked.");
}

export function clientView(app) {
  const { store, route } = app;
  const client = store.get("clients", route.id);
  if (!client) return notFound();
  const pets = store.all("pets").filter((pet) => pet.client === client.id);
  const invoices = store.all("invoices").filter((invoice) => invoice.client === client.id);
  const account = card(
    "Account",
    facts({ Balance: pounds(balance(invoices)) }),
    comingVisits(store, pets),
  );
  return [
    pageHead(client.name),
    h(
      "div",
      { class: "columns" },
      detailsCard(app, client),
      account,
      pets.map((pet) => petCard(app, pet)),
    ),
  ];
}
