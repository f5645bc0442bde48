import { endContract, ordersOf, setContract, setDiscount, spentBy } from "../domain/accounts.js";
import { findCustomer } from "../domain/catalogue.js";
import { formatMoney, parseMoney } from "../domain/money.js";
import { pricesOf } from "../domain/pricing.js";
import { parseWhole } from "../domain/refusal.js";
import { badge, card, figures, heading, orderLink, productLink, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { button, form, numberField, selectField } from "../ui/forms.js";

function terms(state, { id, discount, contract = {} }, act) {
  function changeDiscount(values) {
    act("Changed the discount", (draft) => setDiscount(draft, id, parseWhole(values.discount)));
  }
  function agree({ sku, price }) {
    act(`Agreed a price for ${sku}`, (draft) => setContract(draft, id, sku, parseMoney(price)));
  }
  function end(sku) {
    act(`Ended the price for ${sku}`, (draft) => endContract(draft, id, sku));
  }
  const skus = state.products.map(({ sku }) => [sku, sku]);
  const columns = [
    { title: "SKU", cell: (sku) => productLink(sku) },
    { title: "Each", number: true, cell: (sku) => formatMoney(contract[sku]) },
    { title: "Change", cell: (sku) => button(`End ${sku}`, () => end(sku)) },
  ];
  return card(
    "Terms",
    form("Set discount", [numberField("Discount in %", "discount", discount)], changeDiscount),
    table("contract", columns, Object.keys(contract).sort(), "No contract prices"),
    form(
      "Agree",
      [selectField("Product", "sku", skus), numberField("Contract price", "price")],
      agree,
    ),
  );
}

function orders(state, customer) {
  const columns = [
    { title: "Order", cell: (order) => orderLink(order.id) },
    { title: "Status", cell: (order) => badge(order.status) },
    { title: "Total", number: true, cell: (order) => formatMoney(pricesOf(state, order).total) },
  ];
  return card("Orders", table("order", columns, ordersOf(state, customer.id), "No orders yet"));
}

export function customerView({ state, route, act }) {
  const customer = findCustomer(state, route.id);
  if (!customer) return null;
  return [
    heading(customer.name),
    figures(
      ["Spent", "spent", formatMoney(spentBy(state, customer.id))],
      ["Discount", "discount", `${customer.discount}%`],
    ),
    h("div", { class: "columns" }, orders(state, customer), terms(state, customer, act)),
  ];
}
