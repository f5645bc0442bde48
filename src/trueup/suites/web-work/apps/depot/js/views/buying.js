import { suggestions } from "../domain/buying.js";
import { writeCsv } from "../domain/csv.js";
import { formatMoney, sum } from "../domain/money.js";
import { card, figures, heading, productLink, table } from "../ui/blocks.js";
import { download } from "../ui/dom.js";
import { button } from "../ui/forms.js";

function exportList(rows) {
  const records = rows.map((row) => [row.sku, row.name, row.units]);
  download("buying.csv", writeCsv([["sku", "name", "units"], ...records]));
}

export function buyingView({ store }) {
  const rows = store.select(suggestions);
  const outlay = sum(rows, (row) => row.cost);
  const columns = [
    { title: "SKU", cell: (row) => productLink(row.sku) },
    { title: "Name", cell: (row) => row.name },
    { title: "Available", number: true, cell: (row) => row.available },
    { title: "Short", number: true, cell: (row) => row.short },
    { title: "To buy", number: true, cell: (row) => row.units },
    { title: "Cost", number: true, cell: (row) => formatMoney(row.cost) },
  ];
  return [
    heading(
      "Buying",
      button("Export list", () => exportList(rows), { disabled: rows.length === 0 }),
    ),
    figures(
      ["Products to buy", "buying-count", rows.length],
      ["Outlay", "outlay", formatMoney(outlay)],
    ),
    card(null, table("suggestion", columns, rows, "Nothing needs buying")),
  ];
}
