import { Refusal } from "./refusal.js";

const POUNDS = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" });

export function formatMoney(pence) {
  return POUNDS.format(pence / 100);
}

/** "12.5" and "£12.50" are both 1250. */
export function parseMoney(text) {
  const match = /^£?(\d+)(?:\.(\d{1,2}))?$/.exec(text.trim());
  if (!match) throw new Refusal("Enter a price such as 4.50");
  return Number(match[1]) * 100 + Number((match[2] ?? "").padEnd(2, "0"));
}

export function percentOf(pence, percent) {
  return Math.round((pence * percent) / 100);
}

export function sum(items, amountOf) {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
