import { entriesOf, readBudget, totalOf } from "./budget.js";
import { loadCsv } from "./csv.js";
import { make, part, tableRow } from "./dom.js";
import { layOut } from "./layout.js";

const PLOT = { left: 0, top: 0, width: 800, height: 400 };
const money = new Intl.NumberFormat("en-GB", {
  style: "currency",
  currency: "GBP",
  maximumFractionDigits: 0,
});

const nodes = readBudget(await loadCsv("budget.csv"));
const figures = document.querySelector("select");

const addressOf = (group) => `?${new URLSearchParams({ at: group.id, figures: figures.value })}`;

function currentGroup() {
  const node = nodes.get(new URLSearchParams(location.search).get("at")) ?? nodes.get("");
  return node.children.length ? node : node.parent;
}

function open(group) {
  history.pushState(null, "", addressOf(group));
  draw();
  part("heading").focus();
}

function passThrough(group) {
  const entries = entriesOf(group, figures.value);
  return entries.length === 1 && entries[0].group ? passThrough(entries[0].group) : group;
}

function tile({ name, group, box }) {
  const node = make(group ? "button" : "div", { "data-testid": "tile", "aria-label": name }, name);
  for (const [property, pixels] of Object.entries(box)) node.style[property] = `${pixels}px`;
  if (group) node.addEventListener("click", () => open(passThrough(group)));
  else node.role = "img";
  return node;
}

function linksAbove({ parent }) {
  if (!parent) return [];
  const link = make("a", { href: addressOf(parent) }, parent.name);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    open(parent);
  });
  return [...linksAbove(parent), link];
}

function draw() {
  figures.value =
    new URLSearchParams(location.search).get("figures") === "actual" ? "actual" : "plan";
  const group = currentGroup();
  const entries = entriesOf(group, figures.value);
  document.querySelector("nav").replaceChildren(...linksAbove(group));
  part("heading").textContent = `${group.name}: ${money.format(totalOf(group, figures.value))}`;
  part("plot").replaceChildren(
    ...layOut(
      entries.filter(({ amount }) => amount > 0),
      PLOT,
    ).map(tile),
  );
  const rows = entries.map(({ name, amount, share }) =>
    tableRow(name, money.format(amount), amount > 0 ? `${share}%` : "n/a"),
  );
  document.querySelector("tbody").replaceChildren(...rows);
}

figures.addEventListener("change", () => {
  history.replaceState(null, "", addressOf(currentGroup()));
  draw();
});
addEventListener("popstate", draw);
draw();
