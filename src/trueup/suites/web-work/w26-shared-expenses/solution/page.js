import { balances, inOrder, money, penceOf, problemWith, transfers } from "./ledger.js";

const KEY = "kitty.expenses";
const FIELDS = ["what", "date", "amount", "currency", "payer"];
const $ = (selector) => document.querySelector(selector);
const form = $("form");

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const trip = await (await fetch("trip.json")).json();
let expenses = JSON.parse(localStorage.getItem(KEY)) ?? trip.expenses;
let editing = null;

form.currency.append(...Object.keys(trip.currencies).map((code) => new Option(code)));
form.payer.append(...trip.people.map((name) => new Option(name)));
const shareFields = trip.people.map((name) => [name, make("input", { defaultValue: "1" })]);
$("#shares").append(
  ...shareFields.map(([name, input]) => make("label", {}, `Share of ${name}`, input)),
);

function line(testid, text, ...buttons) {
  const span = make("span", {}, text);
  span.dataset.testid = testid;
  return make("li", {}, span, ...buttons);
}

function edit(expense) {
  editing = expense;
  for (const name of FIELDS) form[name].value = expense[name];
  for (const [name, input] of shareFields) input.value = expense.shares[name] ?? 0;
}

function clear() {
  editing = null;
  form.reset();
}

function remove(expense) {
  if (editing === expense) clear();
  keep(expenses.filter((one) => one !== expense));
}

function expenseLine(expense) {
  const button = (verb, act) =>
    make("button", { ariaLabel: `${verb} ${expense.what}`, onclick: () => act(expense) }, verb);
  const text = `${expense.date} ${expense.what} ${money(penceOf(trip, expense))}`;
  return line("expense", text, button("Edit", edit), button("Delete", remove));
}

function render() {
  const people = balances(trip, expenses);
  const payments = transfers(people).map((text) => line("transfer", text));
  $("#expenses").replaceChildren(...inOrder(expenses).map(expenseLine));
  $("#balances").replaceChildren(
    ...people.map(({ name, pence }) => line("balance", `${name} ${money(pence)}`)),
  );
  $("#transfers").replaceChildren(
    ...(payments.length > 0 ? payments : [make("li", {}, "All square")]),
  );
}

function keep(next) {
  expenses = next;
  localStorage.setItem(KEY, JSON.stringify(expenses));
  render();
}

form.onsubmit = (event) => {
  event.preventDefault();
  const share = (text) => (/^\d*$/.test(text) ? Number(text) : Number.NaN);
  const expense = {
    ...Object.fromEntries(FIELDS.map((name) => [name, form[name].value.trim()])),
    shares: Object.fromEntries(
      shareFields.map(([name, input]) => [name, share(input.value.trim())]),
    ),
  };
  const problem = problemWith(trip, expense);
  $("[role=alert]").textContent = problem;
  if (problem) return;
  keep(editing ? expenses.with(expenses.indexOf(editing), expense) : [...expenses, expense]);
  clear();
};

render();
