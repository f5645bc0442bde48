import { Refusal, requireWhole } from "./refusal.js";

export function findProduct(state, sku) {
  return state.products.find((product) => product.sku === sku);
}

export function findCustomer(state, id) {
  return state.customers.find((customer) => customer.id === id);
}

export function findLocation(state, id) {
  return state.locations.find((place) => place.id === id);
}

export function requireProduct(state, sku) {
  const product = findProduct(state, sku);
  if (!product) throw new Refusal(`Unknown product ${sku}`);
  return product;
}

export function categories(state) {
  return [...new Set(state.products.map((product) => product.category))].sort();
}

export function setPrice(state, sku, price) {
  requireWhole(price, 0);
  requireProduct(state, sku).price = price;
}
