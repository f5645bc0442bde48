import { findCustomer, requireProduct } from "./catalogue.js";
import { percentOf, sum } from "./money.js";

export const CARRIAGE = 1250;
export const FREE_CARRIAGE_FROM = 25000;
const CARRIAGE_VAT = 20;

function unitFor(product, quantity) {
  const earned = (product.breaks ?? []).filter((step) => quantity >= step.from);
  return earned.sort((a, b) => b.from - a.from)[0]?.price ?? product.price;
}

function billLine(product, customer, quantity) {
  const contract = customer.contract?.[product.sku];
  const unit = contract ?? unitFor(product, quantity);
  const full = unit * quantity;
  const discount = contract === undefined ? percentOf(full, customer.discount) : 0;
  return { sku: product.sku, quantity, unit, discount, net: full - discount, rate: product.vat };
}

export function vatOn(lines, carriage) {
  const bands = new Map([[CARRIAGE_VAT, carriage]]);
  for (const { rate, net } of lines) bands.set(rate, (bands.get(rate) ?? 0) + net);
  return sum([...bands], ([rate, net]) => percentOf(net, rate));
}

export function quote(state, order) {
  const customer = findCustomer(state, order.customer);
  const lines = order.lines.map((line) =>
    billLine(requireProduct(state, line.sku), customer, line.quantity),
  );
  const goods = sum(lines, (line) => line.net);
  const carriage = lines.length > 0 && goods < FREE_CARRIAGE_FROM ? CARRIAGE : 0;
  const vat = vatOn(lines, carriage);
  return { lines, goods, carriage, vat, total: goods + carriage + vat };
}

export function pricesOf(state, order) {
  return order.quote ?? quote(state, order);
}
