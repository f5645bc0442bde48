import { shortOf } from "./allocation.js";
import { findCustomer, requireProduct } from "./catalogue.js";
import { pickList } from "./picking.js";
import { quote } from "./pricing.js";
import { Refusal, requireWhole } from "./refusal.js";
import { book } from "./stock.js";

const START = 1001;

export function findOrder(state, id) {
  return state.orders.find((order) => order.id === id);
}

function demand(state, id, ...allowed) {
  const order = findOrder(state, id);
  if (!order) throw new Refusal(`Unknown order ${id}`);
  if (!allowed.includes(order.status)) throw new Refusal(`Order ${id} is ${order.status}`);
  return order;
}

export function nextNumber(state) {
  if (state.orders.length === 0) return START;
  return Math.max(...state.orders.map((order) => order.id)) + 1;
}

export function createOrder(state, customer) {
  if (!findCustomer(state, customer)) throw new Refusal(`Unknown customer ${customer}`);
  state.orders.push({ id: nextNumber(state), customer, status: "draft", lines: [] });
}

export function addLine(state, id, sku, quantity) {
  const order = demand(state, id, "draft");
  requireProduct(state, sku);
  requireWhole(quantity, 1);
  const line = order.lines.find((one) => one.sku === sku);
  if (line) line.quantity += quantity;
  else order.lines.push({ sku, quantity });
}

export function removeLine(state, id, sku) {
  const order = demand(state, id, "draft");
  order.lines = order.lines.filter((line) => line.sku !== sku);
}

export function confirmOrder(state, id) {
  const order = demand(state, id, "draft");
  if (order.lines.length === 0) throw new Refusal("Add a line first");
  order.quote = quote(state, order);
  order.turn = Math.max(0, ...state.orders.map((each) => each.turn ?? 0)) + 1;
  order.status = "confirmed";
}

export function reopenOrder(state, id) {
  const order = demand(state, id, "confirmed");
  order.status = "draft";
  delete order.quote;
}

export function cancelOrder(state, id) {
  demand(state, id, "draft", "confirmed").status = "cancelled";
}

export function shipOrder(state, id, tracking) {
  const order = demand(state, id, "confirmed");
  if (shortOf(state, id) > 0) throw new Refusal(`Order ${id} is short`);
  for (const { sku, location, quantity } of pickList(state, id)) {
    book(state, { sku, location, change: -quantity, reason: "shipment", order: id });
  }
  Object.assign(order, { status: "shipped", shippedAt: state.now, tracking });
}
