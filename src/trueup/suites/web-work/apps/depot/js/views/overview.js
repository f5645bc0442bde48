import { levels, queue, shortOf } from "../domain/allocation.js";
import { findCustomer } from "../domain/catalogue.js";
import { formatMoney, sum } from "../domain/money.js";
import { pricesOf } from "../domain/pricing.js";
import { stockValue } from "../domain/stock.js";
import {
  badge,
  card,
  figures,
  formatTime,
  heading,
  orderLink,
  productLink,
  table,
} from "../ui/blocks.js";
import { h } from "../ui/dom.js";

export function overviewView({ state, store }) {
  const low = store.select(levels).filter((product) => product.low);
  const waiting = queue(state);
  const owed = sum(waiting, (order) => pricesOf(state, order).total);
  const queueColumns = [
    { title: "Order", cell: (order) => orderLink(order.id) },
    { title: "Customer", cell: (order) => findCustomer(state, order.customer).name },
    { title: "Stock", cell: (order) => badge(shortOf(state, order.id) > 0 ? "short" : "ready") },
  ];
  const lowColumns = [
    { title: "SKU", cell: (product) => productLink(product.sku) },
    { title: "Name", cell: (product) => product.name },
    { title: "Available", number: true, cell: (product) => product.available },
  ];
  return [
    heading("Overview", h("p", { class: "muted" }, formatTime(state.now))),
    figures(
      ["Stock at cost", "stock-value", formatMoney(stockValue(state))],
      ["Orders waiting", "waiting", waiting.length],
      ["Value waiting", "waiting-value", formatMoney(owed)],
      ["Low products", "low-count", low.length],
    ),
    h(
      "div",
      { class: "columns" },
      card("Queue", table("queued", queueColumns, waiting, "No order is waiting")),
      card("Running low", table("low", lowColumns, low, "Nothing is low")),
    ),
  ];
}
