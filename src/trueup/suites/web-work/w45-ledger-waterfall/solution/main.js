import { loadCsv } from "./csv.js";
import { make, part, tableRow } from "./dom.js";
import { readLedger, stepsOf } from "./ledger.js";

const [WIDTH, HEIGHT] = [900, 360];
const COLOURS = { balance: "#334155", gain: "#15803d", loss: "#b91c1c" };
const pounds = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" });

const { opening, categories, unconverted } = readLedger(
  await loadCsv("ledger.csv"),
  await loadCsv("rates.csv"),
);
const bars = [{ name: "Opening", from: 0, to: opening, kind: "balance" }];
for (const { name, pence } of stepsOf(categories)) {
  const from = bars.at(-1).to;
  bars.push({ name, from, to: from + pence, kind: pence > 0 ? "gain" : "loss" });
}
bars.push({ name: "Closing", from: 0, to: bars.at(-1).to, kind: "balance" });

const balances = bars.map(({ to }) => to);
const [low, high] = [Math.min(0, ...balances), Math.max(0, ...balances)];
const y = (pence) => (HEIGHT * (high - pence)) / (high - low || 1);
const slot = WIDTH / bars.length;

part("plot").append(make("line", { x1: 0, x2: WIDTH, y1: y(0), y2: y(0) }));
bars.forEach(({ name, from, to, kind }, index) => {
  const box = {
    x: slot * (index + 0.15),
    width: slot * 0.7,
    y: y(Math.max(from, to)),
    height: Math.abs(y(from) - y(to)),
  };
  part("plot").append(
    make("rect", { "data-testid": `bar-${index}`, fill: COLOURS[kind], ...box }),
    make("text", { x: slot * (index + 0.5), y: HEIGHT + 22, "text-anchor": "middle" }, name),
  );
  const amount = (kind === "gain" ? "+" : "") + pounds.format((to - from) / 100);
  document.querySelector("tbody").append(tableRow(name, amount, pounds.format(to / 100)));
});
part("unconverted").textContent = `Not converted: ${unconverted.join(", ") || "none"}`;
