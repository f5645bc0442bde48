import { addDays } from "./dates.js";
import { divide, sum } from "./money.js";

const PLAN_PERCENT = 10;
const DAYS_TO_PAY = 14;

export function lineAmount({ price, quantity }) {
  return divide(price * Math.round(quantity * 100), 100);
}

function lineDiscount(invoice, line) {
  return invoice.plan && line.kind === "service" ? divide(lineAmount(line) * PLAN_PERCENT, 100) : 0;
}

export function totals(invoice) {
  const byRate = new Map();
  for (const line of invoice.lines) {
    byRate.set(
      line.vat,
      (byRate.get(line.vat) ?? 0) + lineAmount(line) - lineDiscount(invoice, line),
    );
  }
  const subtotal = sum(invoice.lines.map(lineAmount));
  const discount = sum(invoice.lines.map((line) => lineDiscount(invoice, line)));
  const vat = sum([...byRate].map(([rate, net]) => divide(net * rate, 100)));
  const total = subtotal - discount + vat;
  const paid = sum(invoice.payments.map((payment) => payment.amount));
  return { subtotal, discount, vat, total, paid, owed: invoice.void ? 0 : total - paid };
}

export function dueDate(invoice) {
  return addDays(invoice.date, DAYS_TO_PAY);
}

export function standing(invoice, today) {
  if (invoice.void) return "void";
  if (totals(invoice).owed <= 0) return "paid";
  return today > dueDate(invoice) ? "overdue" : "open";
}

export function balance(invoices) {
  return sum(invoices.map((invoice) => totals(invoice).owed));
}
