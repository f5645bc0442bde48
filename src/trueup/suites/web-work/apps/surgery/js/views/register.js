import { go } from "../router.js";
import { card, h, pageHead } from "./dom.js";
import { createForm } from "./form.js";

const SPECIES = { dog: "Dog", cat: "Cat", rabbit: "Rabbit" };
const BLANK = { name: "", phone: "", pet: "", species: "dog", weight: "" };

const digits = (phone) => phone.replace(/\D/g, "");

function objection(clients, { name, phone, pet, weight }) {
  if (!name.trim() || !digits(phone)) return "Give a name and a phone number.";
  const known = clients.find((client) => digits(client.phone) === digits(phone));
  if (known) return `${known.name} has that number.`;
  if (!pet.trim()) return "Give the pet's name.";
  return Number(weight) > 0 ? "" : "Give the weight in kilograms.";
}

export function registerView(app) {
  const { store } = app;
  const form = createForm(app, "register", BLANK);

  function register(_touched, values) {
    const message = objection(store.all("clients"), values);
    if (message) return message;
    const client = store.add("clients", {
      name: values.name.trim(),
      phone: values.phone.trim(),
      email: "",
      contact: "text",
    });
    store.add("pets", {
      client,
      name: values.pet.trim(),
      species: values.species,
      weight: Number(values.weight),
      status: "active",
      doses: [],
    });
    go(`client/${client}`);
  }

  const owner = card(
    "Owner",
    form.input("name", "Name"),
    form.input("phone", "Phone", { type: "tel" }),
  );
  const pet = card(
    "First pet",
    form.input("pet", "Called"),
    h(
      "div",
      { class: "row" },
      form.select("species", "Species", SPECIES),
      form.input("weight", "Weight", { inputmode: "decimal" }),
    ),
  );
  return [
    pageHead("New client"),
    h("div", { class: "columns" }, owner, pet),
    ...form.submit("Register", register),
  ];
}
