import assert from "node:assert/strict";
import test from "node:test";
import { queue } from "../js/domain/allocation.js";
import * as orders from "../js/domain/orders.js";
import { pricesOf } from "../js/domain/pricing.js";
import { Refusal } from "../js/domain/refusal.js";

/** Drafts 7, 9 and 8, each for four of the ten teas in stock. */
function desk() {
  return {
    now: "2025-11-04T09:30:00Z",
    locations: [{ id: "A1", kind: "pick", walk: 1 }],
    products: ["TEA", "OIL"].map((sku) => ({ sku, price: 100, vat: 0 })),
    customers: [{ id: "C", discount: 0 }],
    stock: { TEA: { A1: 10 } },
    orders: [7, 9, 8].map((id) => ({
      id,
      customer: "C",
      status: "draft",
      lines: [{ sku: "TEA", quantity: 4 }],
    })),
    ledger: [],
  };
}

function confirmed(...ids) {
  const state = desk();
  for (const id of ids) orders.confirmOrder(state, id);
  return state;
}

test("a new order follows the highest, even a cancelled one", () => {
  const state = desk();
  orders.cancelOrder(state, 9);
  orders.createOrder(state, "C");
  assert.equal(state.orders.at(-1).id, 10);
});

test("adding a product again adds to its line, which keeps its place", () => {
  const state = desk();
  orders.addLine(state, 7, "OIL", 1);
  orders.addLine(state, 7, "TEA", 2);
  assert.deepEqual(state.orders[0].lines, [
    { sku: "TEA", quantity: 6 },
    { sku: "OIL", quantity: 1 },
  ]);
  for (const bad of [0, -1, 1.5])
    assert.throws(() => orders.addLine(state, 7, "TEA", bad), Refusal);
});

test("confirming joins the back of the queue", () => {
  const state = confirmed(7, 8, 9);
  orders.cancelOrder(state, 8);
  orders.reopenOrder(state, 7);
  orders.confirmOrder(state, 7);
  assert.deepEqual(
    queue(state).map((order) => order.id),
    [9, 7],
  );
});

test("prices are fixed until the order is reopened", () => {
  const state = confirmed(7, 8, 9);
  state.products[0].price = 200;
  orders.reopenOrder(state, 7);
  orders.cancelOrder(state, 8);
  orders.shipOrder(state, 9, "T");
  assert.deepEqual(
    state.orders.map((order) => pricesOf(state, order).goods),
    [800, 400, 400],
  );
});

test("an order ships unless it is itself short", () => {
  const state = confirmed(7, 8, 9);
  assert.throws(() => orders.shipOrder(state, 9, "T"), Refusal);
  orders.shipOrder(state, 8, "T");
  assert.deepEqual(state.ledger, [
    { at: state.now, sku: "TEA", location: "A1", change: -4, reason: "shipment", order: 8 },
  ]);
});

test("shipped and cancelled orders are final", () => {
  const state = confirmed(7);
  orders.shipOrder(state, 7, "T");
  orders.cancelOrder(state, 8);
  for (const command of ["confirmOrder", "reopenOrder", "cancelOrder", "shipOrder", "removeLine"]) {
    for (const id of [7, 8]) assert.throws(() => orders[command](state, id, "TEA"), Refusal);
  }
});
