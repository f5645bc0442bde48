import assert from "node:assert/strict";
import test from "node:test";
import { quote } from "../js/domain/pricing.js";

/** The quote for one line of each product, which has a `quantity` beside its own fields. */
function bill(products, customer = {}) {
  const all = products.map((product, index) => ({
    sku: `P${9 - index}`,
    vat: 0,
    quantity: 1,
    ...product,
  }));
  const state = { products: all, customers: [{ id: "C", discount: 0, ...customer }] };
  const order = { customer: "C", lines: all.map(({ sku, quantity }) => ({ sku, quantity })) };
  const before = structuredClone({ state, order });
  const result = quote(state, order);
  assert.deepEqual({ state, order }, before);
  return result;
}
const unit = (product, customer) => bill([product], customer).lines[0].unit;
const breaks = [
  { from: 10, price: 90 },
  { from: 100, price: 85 },
  { from: 20, price: 80 },
];

test("the highest break reached applies, whatever its price", () => {
  const units = [9, 10, 20, 100].map((quantity) => unit({ price: 95, breaks, quantity }));
  assert.deepEqual(units, [95, 90, 80, 85]);
});

test("a break may be free", () => {
  assert.equal(unit({ price: 95, breaks: [{ from: 1, price: 0 }] }), 0);
});

test("a contract price always applies, with no discount", () => {
  assert.equal(unit({ price: 95, breaks, quantity: 20 }, { contract: { P9: 99 } }), 99);
  assert.equal(unit({ price: 95 }, { contract: { P9: 0 } }), 0);
  const { lines } = bill([{ price: 100 }, { price: 100 }], { contract: { P9: 100 }, discount: 10 });
  assert.deepEqual(
    lines.map((line) => [line.sku, line.net]),
    [
      ["P9", 100],
      ["P8", 90],
    ],
  );
});

test("the discount is rounded half up for each line", () => {
  assert.equal(bill([{ price: 5, quantity: 3 }], { discount: 10 }).goods, 13);
  assert.equal(bill([{ price: 710 }], { discount: 35 }).goods, 461);
});

test("carriage is free from £250 after discount and before VAT", () => {
  assert.equal(bill([{ price: 25000 }]).total, 25000);
  assert.equal(bill([{ price: 24999, vat: 20 }]).carriage, 1250);
  assert.equal(bill([{ price: 25000 }], { discount: 1 }).carriage, 1250);
});

test("free goods pay carriage, and no goods do not", () => {
  assert.equal(bill([{ price: 0 }]).total, 1500);
  assert.equal(bill([]).total, 0);
});

test("VAT is rounded once for each rate", () => {
  assert.equal(
    bill([
      { price: 2, vat: 20 },
      { price: 2, vat: 20 },
    ]).vat,
    251,
  );
  assert.equal(
    bill([
      { price: 2, vat: 20 },
      { price: 8, vat: 5 },
    ]).vat,
    250,
  );
});
