// Amounts are pence, as BigInt. Quantities and prices are in ten-thousandths.
const PER_PENNY = 1_000_000n;

export const sum = (rows) => rows.reduce((total, row) => total + row.amount, 0n);

function scaled(text) {
  const [whole, part = ""] = text.split(".");
  return BigInt(whole + part.padEnd(4, "0"));
}

function amountOf({ quantity, price }) {
  const product = scaled(quantity) * scaled(price);
  const sign = product < 0n ? -1n : 1n;
  const pence = (sign * product) / PER_PENNY;
  const twiceRest = 2n * ((sign * product) % PER_PENNY);
  if (twiceRest === PER_PENNY) return sign * (pence + (pence % 2n));
  return sign * (twiceRest > PER_PENNY ? pence + 1n : pence);
}

export function linesOf(entries) {
  const byRef = new Map();
  for (const entry of entries) byRef.set(entry.ref, { ...byRef.get(entry.ref), ...entry });
  return [...byRef.values()]
    .filter((line) => Number(line.quantity))
    .map((line) => ({ ...line, kind: "line", amount: amountOf(line) }));
}

export function totalsOf(lines) {
  const rates = [...new Set(lines.map((line) => line.vat))].sort((a, b) => a - b);
  const vat = rates.map((rate) => ({
    kind: "vat",
    text: `VAT at ${rate}%`,
    amount: (sum(lines.filter((line) => line.vat === rate)) * scaled(String(rate))) / PER_PENNY,
  }));
  const net = { kind: "net", text: "Before VAT", amount: sum(lines) };
  return [net, ...vat, { kind: "total", text: "To pay", amount: sum([net, ...vat]) }];
}

export function money(pence) {
  const text = (Math.abs(Number(pence)) / 100).toLocaleString("en-GB", { style: "currency", currency: "GBP" });
  return pence < 0n ? `(${text})` : text;
}
