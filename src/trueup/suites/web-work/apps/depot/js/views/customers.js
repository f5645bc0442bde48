import { ordersOf, spentBy } from "../domain/accounts.js";
import { formatMoney } from "../domain/money.js";
import { href } from "../router.js";
import { card, heading, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";

export function customersView({ state }) {
  const columns = [
    { title: "Customer", cell: ({ id, name }) => h("a", { href: href("customer", id) }, name) },
    { title: "Discount", number: true, cell: ({ discount }) => `${discount}%` },
    { title: "Orders", number: true, cell: ({ id }) => ordersOf(state, id).length },
    { title: "Spent", number: true, cell: ({ id }) => formatMoney(spentBy(state, id)) },
  ];
  const rows = state.customers.toSorted((a, b) => a.name.localeCompare(b.name));
  return [heading("Customers"), card(null, table("customer", columns, rows, "No customers yet"))];
}
