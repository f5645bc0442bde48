import { writeCsv } from "../domain/csv.js";
import { replaceParams } from "../router.js";
import { card, formatTime, heading, orderLink, productLink, table } from "../ui/blocks.js";
import { download } from "../ui/dom.js";
import { button, selectField } from "../ui/forms.js";

const SHOWN = 50;
const FIELDS = ["at", "sku", "location", "change", "reason", "order"];

function latestFirst(ledger) {
  return ledger.toReversed().sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

function exportEntries(entries) {
  const records = entries.map((entry) => FIELDS.map((field) => entry[field]));
  download("ledger.csv", writeCsv([FIELDS, ...records]));
}

function reasonFilter(state, value, render) {
  const reasons = [...new Set(state.ledger.map((entry) => entry.reason))].sort();
  function onchange(event) {
    const reason = event.target.value;
    replaceParams(new URLSearchParams(reason ? { reason } : {}));
    render();
  }
  const options = [["", "All"], ...reasons.map((reason) => [reason, reason])];
  return selectField("Reason", "reason", options, { value, onchange });
}

export function ledgerView({ state, route, render }) {
  const reason = route.params.get("reason");
  const entries = latestFirst(state.ledger).filter((entry) => !reason || entry.reason === reason);
  const columns = [
    { title: "When", cell: (entry) => formatTime(entry.at) },
    { title: "SKU", cell: (entry) => productLink(entry.sku) },
    { title: "Location", cell: (entry) => entry.location },
    {
      title: "Change",
      number: true,
      cell: (entry) => (entry.change > 0 ? `+${entry.change}` : entry.change),
    },
    { title: "Reason", cell: (entry) => entry.reason },
    { title: "Order", cell: (entry) => entry.order && orderLink(entry.order) },
  ];
  return [
    heading(
      "Ledger",
      reasonFilter(state, reason, render),
      button("Export ledger", () => exportEntries(entries)),
    ),
    card("Latest first", table("entry", columns, entries.slice(0, SHOWN))),
  ];
}
