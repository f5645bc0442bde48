import { loadCsv } from "./csv.js";
import { make, part, tableRow } from "./dom.js";
import { allocate, byStrength, readReturns } from "./election.js";

const [WIDTH, HEIGHT] = [900, 60];
const DEFAULTS = { seats: 21, threshold: 5 };
const STORAGE_KEY = "varn-assembly";

const returns = readReturns(await loadCsv("votes.csv"), await loadCsv("parties.csv"));
const control = (id) => document.getElementById(id);
const colourOf = (party) => `hsl(${(265 + returns.parties.indexOf(party) * 137) % 360} 55% 48%)`;
let { settings = DEFAULTS, pinned = null } = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {};

function changesWithOneMore(won) {
  const next = allocate(returns, settings.seats + 1, settings.threshold);
  const changes = [...won]
    .map(([party, seats]) => ({ name: party.name, gain: next.get(party) - seats }))
    .filter(({ gain }) => gain)
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    changes.map(({ name, gain }) => `${name} ${gain > 0 ? "+" : ""}${gain}`).join(", ") ||
    "no change"
  );
}

function draw() {
  const { seats, threshold } = settings;
  const won = allocate(returns, seats, threshold);
  const parties = returns.parties.toSorted(
    (a, b) => (won.get(b) ?? 0) - (won.get(a) ?? 0) || byStrength(a, b),
  );
  let taken = 0;
  part("plot").replaceChildren();
  for (const party of parties.filter((one) => won.get(one))) {
    const box = {
      x: (WIDTH * taken) / seats,
      width: (WIDTH * won.get(party)) / seats,
      height: HEIGHT,
    };
    part("plot").append(make("rect", { "data-party": party.name, fill: colourOf(party), ...box }));
    taken += won.get(party);
  }
  const rows = parties.map((party) => {
    const percent = (Math.round((1000 * party.votes) / returns.valid) / 10).toFixed(1);
    const row = tableRow(party.name, party.votes, `${percent}%`, won.get(party) ?? "out");
    row.style.setProperty("--party", colourOf(party));
    return row;
  });
  document.querySelector("tbody").replaceChildren(...rows);
  const figures = [
    `Seats: ${seats}`,
    `Threshold: ${threshold.toFixed(1)}%`,
    `Vacant: ${seats - taken}`,
    `With one more seat: ${changesWithOneMore(won)}`,
  ];
  control("figures").replaceChildren(
    ...figures.map((text) => make("p", { "data-testid": "figure" }, text)),
  );
}

function apply(next) {
  settings = next;
  localStorage.setItem(STORAGE_KEY, JSON.stringify({ settings, pinned }));
  for (const [id, value] of Object.entries(settings)) control(id).value = value;
  control("back").disabled =
    !pinned || (pinned.seats === settings.seats && pinned.threshold === settings.threshold);
  draw();
}

for (const id of Object.keys(DEFAULTS))
  control(id).addEventListener("input", () =>
    apply({ ...settings, [id]: control(id).valueAsNumber }),
  );
control("pin").addEventListener("click", () => {
  pinned = settings;
  apply(settings);
});
control("back").addEventListener("click", () => apply(pinned));
control("reset").addEventListener("click", () => apply(DEFAULTS));
apply(settings);
