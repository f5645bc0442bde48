import { sum } from "./money.js";

/** The payments taken from `from` to `until`, both included: for each day that has any, the sums by method. */
export function takings(invoices, from, until) {
  const payments = invoices
    .filter((invoice) => !invoice.void)
    .flatMap((invoice) => invoice.payments)
    .filter(({ date }) => from <= date && date <= until);
  const dates = [...new Set(payments.map((payment) => payment.date))].sort();
  return dates.map((date) => {
    const taken = (method) =>
      sum(
        payments
          .filter((one) => one.date === date && one.method === method)
          .map((one) => one.amount),
      );
    return { date, card: taken("card"), cash: taken("cash") };
  });
}
