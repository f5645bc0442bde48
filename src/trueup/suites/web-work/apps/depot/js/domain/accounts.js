import { findCustomer, requireProduct } from "./catalogue.js";
import { sum } from "./money.js";
import { Refusal, requireWhole } from "./refusal.js";

function requireCustomer(state, id) {
  const customer = findCustomer(state, id);
  if (!customer) throw new Refusal(`Unknown customer ${id}`);
  return customer;
}

/** A customer's orders, newest first. */
export function ordersOf(state, id) {
  return state.orders.filter((order) => order.customer === id).sort((a, b) => b.id - a.id);
}

export function spentBy(state, id) {
  const shipped = ordersOf(state, id).filter((order) => order.status === "shipped");
  return sum(shipped, (order) => order.quote.total);
}

export function setDiscount(state, id, percent) {
  requireWhole(percent, 0);
  if (percent > 100) throw new Refusal("A discount is 100% at most");
  requireCustomer(state, id).discount = percent;
}

export function setContract(state, id, sku, price) {
  requireProduct(state, sku);
  requireWhole(price, 0);
  const customer = requireCustomer(state, id);
  customer.contract = { ...customer.contract, [sku]: price };
}

export function endContract(state, id, sku) {
  delete requireCustomer(state, id).contract?.[sku];
}
