export function money(pence) {
  const pounds = (Math.abs(pence) / 100).toLocaleString("en-GB", { minimumFractionDigits: 2 });
  return `${pence < 0 ? "-" : ""}£${pounds}`;
}

function rateFor(trip, { currency, date }) {
  if (currency === "GBP") return "1";
  const known = trip.rates.filter((rate) => rate.currency === currency && rate.from <= date);
  return known.sort((a, b) => a.from.localeCompare(b.from)).at(-1)?.pounds;
}

const decimalsOf = (text) => text.split(".")[1]?.length ?? 0;

/** Worked out in whole numbers, so that a half penny is exact. */
export function penceOf(trip, expense) {
  const factors = [expense.amount.replace("-", ""), rateFor(trip, expense)];
  const [amount, rate] = factors.map((text) => BigInt(text.replace(".", "")));
  const scale = 10n ** BigInt(decimalsOf(factors[0]) + decimalsOf(factors[1]));
  const pence = Number((amount * rate * 200n + scale) / (2n * scale));
  return expense.amount.startsWith("-") ? -pence : pence;
}

export function problemWith(trip, expense) {
  const { what, date, amount, currency, shares } = expense;
  if (!what || !date) return "Say what and when";
  const isAmount =
    /^-?\d+(\.\d+)?$/.test(amount) && decimalsOf(amount) <= trip.currencies[currency];
  if (!isAmount || Number(amount) === 0) return "Check the amount";
  if (!rateFor(trip, expense)) return "No rate for that date";
  const weights = Object.values(shares);
  return weights.some(Number.isNaN) || !weights.some(Boolean) ? "Check the shares" : "";
}

export function inOrder(expenses) {
  return expenses.toSorted((a, b) => a.date.localeCompare(b.date));
}

export function balances(trip, expenses) {
  const people = trip.people.map((name) => ({ name, pence: 0, odd: 0 }));
  for (const expense of inOrder(expenses)) {
    const pence = penceOf(trip, expense);
    const [size, sign] = [Math.abs(pence), Math.sign(pence)];
    const whole = Object.values(expense.shares).reduce((sum, share) => sum + share);
    const parts = people.map((person) => {
      const exact = size * (expense.shares[person.name] ?? 0);
      return { person, part: Math.floor(exact / whole), rest: exact % whole };
    });
    const over = size - parts.reduce((sum, { part }) => sum + part, 0);
    parts.sort((a, b) => b.rest - a.rest || sign * (a.person.odd - b.person.odd));
    parts.forEach(({ person, part }, rank) => {
      const extra = rank < over ? 1 : 0;
      person.odd += sign * extra;
      person.pence -= sign * (part + extra);
    });
    people.find(({ name }) => name === expense.payer).pence += pence;
  }
  return people;
}

export function transfers(people) {
  const left = structuredClone(people);
  const found = [];
  while (left.some(({ pence }) => pence < 0)) {
    const debtors = left.filter(({ pence }) => pence < 0).sort((a, b) => a.pence - b.pence);
    const creditors = left.filter(({ pence }) => pence > 0).sort((a, b) => b.pence - a.pence);
    const match = (debtor) => creditors.find(({ pence }) => pence === -debtor.pence);
    const from = debtors.find(match) ?? debtors[0];
    const to = match(from) ?? creditors[0];
    const pence = Math.min(-from.pence, to.pence);
    from.pence += pence;
    to.pence -= pence;
    found.push(`${from.name} pays ${to.name} ${money(pence)}`);
  }
  return found;
}
