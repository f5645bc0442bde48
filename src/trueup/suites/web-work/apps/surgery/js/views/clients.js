import { balance } from "../domain/billing.js";
import { pounds } from "../domain/money.js";
import { findClients } from "../domain/search.js";
import { h, pageHead, table } from "./dom.js";
import { createForm } from "./form.js";
import { clientLink } from "./labels.js";

function clientRow(store, client) {
  const pets = store.all("pets").filter((pet) => pet.client === client.id && pet.status !== "died");
  const invoices = store.all("invoices").filter((invoice) => invoice.client === client.id);
  return [
    clientLink(client),
    client.phone,
    pets.map((pet) => pet.name).join(", "),
    pounds(balance(invoices)),
  ];
}

export function clientsView(app) {
  const { store, redraw } = app;
  const form = createForm(app, "client-search", { query: "" });
  const found = findClients(store.all("clients"), store.all("pets"), form.values().query);
  return [
    pageHead(
      "Clients",
      form.input("query", "Find a client", { type: "search", onEdit: redraw }),
      h("a", { class: "button", href: "#/register" }, "New client"),
    ),
    table(
      "client",
      ["Name", "Phone", "Pets", "Balance"],
      found.map((client) => clientRow(store, client)),
      "Nobody matches.",
    ),
  ];
}
