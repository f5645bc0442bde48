import { findCustomer, requireProduct } from "./catalogue.js";
import { percentOf, sum } from "./money.js";

export const CARRIAGE = 1250;
export const FREE_CARRIAGE_FROM = 25000;
const CARRIAGE_VAT = 20;

function breakPrice(product, quantity) {
  const reached = (product.breaks ?? []).filter((step) => quantity >= step.from);
  return reached.sort((a, b) => b.from - a.from)[0]?.price ?? product.price;
}

function priceLine(product, customer, quantity) {
  const contract = customer.contract?.[product.sku];
  const unit = contract ?? breakPrice(product, quantity);
  const gross = unit * quantity;
  const discount = contract === undefined ? percentOf(gross, customer.discount) : 0;
  return { sku: product.sku, quantity, unit, discount, net: gross - discount, rate: product.vat };
}

export function vatOn(lines, carriage) {
  const byRate = new Map([[CARRIAGE_VAT, carriage]]);
  for (const { rate, net } of lines) byRate.set(rate, (byRate.get(rate) ?? 0) + net);
  return sum([...byRate], ([rate, net]) => percentOf(net, rate));
}

/** What an order costs by today's catalogue. Its lines keep their order, and nothing is changed. */
export function quote(state, order) {
  const customer = findCustomer(state, order.customer);
  const lines = order.lines.map((line) =>
    priceLine(requireProduct(state, line.sku), customer, line.quantity),
  );
  const goods = sum(lines, (line) => line.net);
  const carriage = lines.length > 0 && goods < FREE_CARRIAGE_FROM ? CARRIAGE : 0;
  const vat = vatOn(lines, carriage);
  return { lines, goods, carriage, vat, total: goods + carriage + vat };
}

/** What the customer pays: the fixed prices if there are any, and else today's. */
export function pricesOf(state, order) {
  return order.quote ?? quote(state, order);
}
