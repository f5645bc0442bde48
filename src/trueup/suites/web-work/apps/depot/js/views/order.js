import { reservations } from "../domain/allocation.js";
import { findCustomer, findProduct } from "../domain/catalogue.js";
import { formatMoney } from "../domain/money.js";
import {
  addLine,
  cancelOrder,
  confirmOrder,
  findOrder,
  removeLine,
  reopenOrder,
} from "../domain/orders.js";
import { pricesOf } from "../domain/pricing.js";
import { parseWhole } from "../domain/refusal.js";
import { href } from "../router.js";
import { badge, card, figures, formatTime, heading, productLink, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { button, form, numberField, selectField } from "../ui/forms.js";

function actions({ id, status }, act) {
  const command = (text, done, change) =>
    button(text, () => act(`${done} order ${id}`, (draft) => change(draft, id)));
  const cancel = command("Cancel order", "Cancelled", cancelOrder);
  if (status === "draft") return [command("Confirm", "Confirmed", confirmOrder), cancel];
  if (status !== "confirmed") return [];
  return [command("Reopen", "Reopened", reopenOrder), cancel];
}

function lineColumns({ state, store, act }, order) {
  const columns = [
    { title: "SKU", cell: (line) => productLink(line.sku) },
    { title: "Name", cell: (line) => findProduct(state, line.sku).name },
    { title: "Units", number: true, cell: (line) => line.quantity },
    { title: "Each", number: true, cell: (line) => formatMoney(line.unit) },
    { title: "Discount", number: true, cell: (line) => formatMoney(line.discount) },
    { title: "Net", number: true, cell: (line) => formatMoney(line.net) },
  ];
  if (order.status === "confirmed") {
    const own = store.select(reservations).filter((held) => held.order === order.id);
    const cell = (line) => {
      const { reserved, short } = own.find((held) => held.sku === line.sku);
      return short > 0 ? `${reserved} reserved, ${short} short` : `${reserved} reserved`;
    };
    columns.push({ title: "Stock", cell });
  }
  if (order.status === "draft") {
    const cell = ({ sku }) =>
      button(`Remove ${sku}`, () =>
        act(`Removed ${sku}`, (draft) => removeLine(draft, order.id, sku)),
      );
    columns.push({ title: "Change", cell });
  }
  return columns;
}

function lineForm({ state, act }, order) {
  const products = state.products.map((product) => [product.sku, `${product.sku} ${product.name}`]);
  return form(
    "Add line",
    [selectField("Product", "sku", products), numberField("Quantity", "quantity")],
    ({ sku, quantity }) =>
      act(`Added ${sku}`, (draft) => addLine(draft, order.id, sku, parseWhole(quantity))),
  );
}

export function orderView(desk) {
  const { state, route, act } = desk;
  const order = findOrder(state, Number(route.id));
  if (!order) return null;
  const prices = pricesOf(state, order);
  return [
    heading(`Order ${order.id}`, actions(order, act)),
    h(
      "p",
      { class: "row" },
      findCustomer(state, order.customer).name,
      h("span", { "data-testid": "status" }, badge(order.status)),
      order.status === "confirmed" && h("a", { href: href("picking", order.id) }, "Pick list"),
      order.status === "shipped" && `${formatTime(order.shippedAt)}, tracking ${order.tracking}`,
    ),
    card(
      null,
      table("line", lineColumns(desk, order), prices.lines, "No lines yet"),
      order.status === "draft" && lineForm(desk, order),
    ),
    figures(
      ["Goods", "goods", formatMoney(prices.goods)],
      ["Carriage", "carriage", formatMoney(prices.carriage)],
      ["VAT", "vat", formatMoney(prices.vat)],
      ["Total", "total", formatMoney(prices.total)],
    ),
  ];
}
