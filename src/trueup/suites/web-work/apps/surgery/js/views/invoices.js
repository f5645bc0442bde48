import { balance, standing, totals } from "../domain/billing.js";
import { longDate } from "../domain/dates.js";
import { pounds } from "../domain/money.js";
import { go, href } from "../router.js";
import { badge, facts, h, pageHead, table } from "./dom.js";
import { choice, labelled } from "./form.js";
import { clientLink } from "./labels.js";

const FILTERS = { "": "All", open: "Open", overdue: "Overdue", paid: "Paid", void: "Void" };

export function invoicesView({ store, route }) {
  const { today } = store.practice;
  const show = route.query.show ?? "";
  const invoices = store
    .all("invoices")
    .filter((invoice) => !show || standing(invoice, today) === show)
    .sort((a, b) => b.date.localeCompare(a.date));
  const rows = invoices.map((invoice) => {
    const { total, owed } = totals(invoice);
    return [
      h("a", { href: href(`invoice/${invoice.id}`) }, invoice.id),
      longDate(invoice.date),
      clientLink(store.get("clients", invoice.client)),
      pounds(total),
      pounds(owed),
      badge(standing(invoice, today)),
    ];
  });
  return [
    pageHead(
      "Invoices",
      labelled(
        "Show",
        choice("show", FILTERS, show, (value) => go("invoices", { show: value })),
      ),
    ),
    table(
      "invoice",
      ["Number", "Date", "Client", "Total", "Owed", "State"],
      rows,
      "No such invoices.",
    ),
    facts({ Outstanding: pounds(balance(invoices)) }),
  ];
}
