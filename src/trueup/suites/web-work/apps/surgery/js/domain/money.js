/** To the nearest whole number, with halves away from zero. */
export function divide(amount, by) {
  return Math.sign(amount) * Math.round(Math.abs(amount) / by) || 0;
}

export function sum(amounts) {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function pounds(pence) {
  const figure = (Math.abs(pence) / 100).toLocaleString("en-GB", { minimumFractionDigits: 2 });
  return `${pence < 0 ? "-" : ""}£${figure}`;
}

/** Pence from what is typed, such as `£1,204.5`, or null. */
export function parsePounds(text) {
  const found = /^£?(\d+)(?:\.(\d{1,2}))?$/.exec(text.trim().replaceAll(",", ""));
  return found && Number(found[1]) * 100 + Number((found[2] ?? "").padEnd(2, "0"));
}
