import { shortOf } from "../domain/allocation.js";
import { findCustomer } from "../domain/catalogue.js";
import { formatMoney } from "../domain/money.js";
import { createOrder, nextNumber } from "../domain/orders.js";
import { pricesOf } from "../domain/pricing.js";
import { go } from "../router.js";
import { badge, card, heading, orderLink, table } from "../ui/blocks.js";
import { form, selectField } from "../ui/forms.js";

export function ordersView({ state, act }) {
  function create({ customer }) {
    const id = nextNumber(state);
    if (act(`Started order ${id}`, (draft) => createOrder(draft, customer))) go("order", id);
  }
  const customers = state.customers.map((customer) => [customer.id, customer.name]);
  const columns = [
    { title: "Order", cell: (order) => orderLink(order.id) },
    { title: "Customer", cell: (order) => findCustomer(state, order.customer).name },
    { title: "Status", cell: (order) => badge(order.status) },
    { title: "Stock", cell: (order) => shortOf(state, order.id) > 0 && badge("short") },
    { title: "Total", number: true, cell: (order) => formatMoney(pricesOf(state, order).total) },
  ];
  const newestFirst = state.orders.toSorted((a, b) => b.id - a.id);
  return [
    heading("Orders", form("New order", [selectField("Customer", "customer", customers)], create)),
    card(null, table("order", columns, newestFirst, "No orders yet")),
  ];
}
