import { Fraction } from "./fraction.js";

const OLDEST_RATE = 7 * 86_400_000;
const SMALL_SHARE = 20; // One part in so many.

function rateOn(rates, date, from, to) {
  const line = rates
    .filter(({ base, quote }) => (base === from && quote === to) || (base === to && quote === from))
    .filter((rate) => rate.date <= date && Date.parse(date) - Date.parse(rate.date) <= OLDEST_RATE)
    .sort((a, b) => a.date.localeCompare(b.date))
    .at(-1);
  if (!line) return null;
  const [units, rate] = [Fraction.parse(line.units), Fraction.parse(line.rate)];
  return line.base === from ? rate.over(units) : units.over(rate);
}

function poundRate(rates, { date, currency }) {
  if (currency === "GBP") return new Fraction(1);
  const [toEuros, toPounds] = [
    rateOn(rates, date, currency, "EUR"),
    rateOn(rates, date, "EUR", "GBP"),
  ];
  return rateOn(rates, date, currency, "GBP") ?? (toEuros && toPounds && toEuros.times(toPounds));
}

function inPence(entry, rates) {
  const rate = poundRate(rates, entry);
  if (!rate) return null;
  const { top, bottom } = Fraction.parse(entry.amount.replace(/[^\d.]/g, ""))
    .times(rate)
    .times(new Fraction(100));
  const [whole, twiceRest] = [top / bottom, 2n * (top % bottom)];
  const goesUp = twiceRest > bottom || (twiceRest === bottom && whole % 2n === 1n);
  return Number(goesUp ? whole + 1n : whole) * (/[-(]/.test(entry.amount) ? -1 : 1);
}

/** The net of each category in pence, and the ids of what could not be converted. */
export function readLedger(entries, rates) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const byDate = entries.toSorted((a, b) => a.date.localeCompare(b.date));

  function worth(entry) {
    if (!entry.reverses) return { key: entry.category.toLowerCase(), pence: inPence(entry, rates) };
    const isFirst = byDate.find(({ reverses }) => reverses === entry.reverses) === entry;
    const original = isFirst && byId.has(entry.reverses) && worth(byId.get(entry.reverses));
    return original && { key: original.key, pence: original.pence && -original.pence };
  }

  const nets = new Map();
  const unconverted = [];
  for (const entry of entries) {
    const value = worth(entry);
    if (!value) continue;
    if (value.pence === null) unconverted.push(entry.id);
    else nets.set(value.key, (nets.get(value.key) ?? 0) + value.pence);
  }
  const spelling = (key) => entries.find(({ category }) => category.toLowerCase() === key).category;
  const categories = [...nets]
    .filter(([key, pence]) => key !== "opening" && pence)
    .map(([key, pence]) => ({ key, name: spelling(key), pence }));
  return { opening: nets.get("opening") ?? 0, categories, unconverted };
}

export function stepsOf(categories) {
  const turnover = categories.reduce((sum, { pence }) => sum + Math.abs(pence), 0);
  const small = categories.filter(
    ({ key, pence }) => key === "other" || Math.abs(pence) * SMALL_SHARE < turnover,
  );
  const pool = small.length > 1 ? small : [];
  const steps = categories
    .filter((category) => !pool.includes(category))
    .sort(
      (a, b) =>
        Math.sign(b.pence) - Math.sign(a.pence) ||
        Math.abs(b.pence) - Math.abs(a.pence) ||
        a.key.localeCompare(b.key),
    );
  const pence = pool.reduce((sum, category) => sum + category.pence, 0);
  return pence ? [...steps, { name: "Other", pence }] : steps;
}
