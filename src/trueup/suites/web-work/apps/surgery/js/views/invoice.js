import { dueDate, lineAmount, standing, totals } from "../domain/billing.js";
import { longDate } from "../domain/dates.js";
import { parsePounds, pounds } from "../domain/money.js";
import { badge, button, card, facts, h, notFound, pageHead, table } from "./dom.js";
import { createForm } from "./form.js";
import { clientLink } from "./labels.js";

function paymentCard(app, invoice, owed) {
  const { store } = app;
  const form = createForm(app, `payment/${invoice.id}`, { amount: "", method: "card" });

  function pay(_touched, { amount: typed, method }) {
    const amount = parsePounds(typed);
    if (!amount) return "Give an amount in pounds.";
    if (amount > owed) return "That is more than is owed.";
    const payment = { date: store.practice.today, amount, method };
    store.save("invoices", invoice.id, { payments: [...invoice.payments, payment] });
  }

  return card(
    "Take a payment",
    h(
      "div",
      { class: "row" },
      form.input("amount", "Amount", { inputmode: "decimal" }),
      form.select("method", "Method", { card: "Card", cash: "Cash" }),
    ),
    form.submit("Record payment", pay),
  );
}

export function invoiceView(app) {
  const { store, route } = app;
  const invoice = store.get("invoices", route.id);
  if (!invoice) return notFound();
  const { subtotal, discount, vat, total, paid, owed } = totals(invoice);
  const lines = invoice.lines.map((line) => [
    line.text,
    line.quantity,
    pounds(line.price),
    `${line.vat}%`,
    pounds(lineAmount(line)),
  ]);
  const summary = facts({
    Client: clientLink(store.get("clients", invoice.client)),
    Due: longDate(dueDate(invoice)),
    State: badge(standing(invoice, store.practice.today)),
    Subtotal: pounds(subtotal),
    Discount: pounds(discount),
    VAT: pounds(vat),
    Total: pounds(total),
    Paid: pounds(paid),
    Owed: pounds(owed),
  });
  const canVoid = !invoice.void && !paid;
  return [
    pageHead(
      `Invoice ${invoice.id}`,
      canVoid && button("Make void", () => store.save("invoices", invoice.id, { void: true })),
    ),
    table("line", ["Item", "Quantity", "Price", "VAT", "Amount"], lines, "No lines."),
    h(
      "div",
      { class: "columns" },
      card("Summary", summary),
      owed > 0 && paymentCard(app, invoice, owed),
    ),
  ];
}
