import { printed, sizeOf } from "./amounts.js";
import { element } from "./dom.js";

const $ = (selector) => document.querySelector(selector);
const recipe = await (await fetch("recipe.json")).json();
const asked = Number(new URLSearchParams(location.search).get("serves"));
const serves = Number.isInteger(asked) && asked >= 1 && asked <= 48 ? asked : recipe.serves;
const factor = serves / recipe.serves;

const scaled = (line, by) => sizeOf(line) * (line.fixed ? 1 : by);
const lineText = (line, share = 1) =>
  printed(scaled(line, factor) * share, line.unit, line.part ? recipe.parts[line.part] : recipe.items[line.item]);

function needs(lines, by) {
  return lines.flatMap((line) => {
    const size = scaled(line, by);
    const part = recipe.parts[line.part];
    return part ? needs(part.lines, size / sizeOf(part.yields)) : { ...line, size };
  });
}

function shoppingList() {
  const groups = [...Map.groupBy(needs(recipe.main, factor), (line) => recipe.items[line.item])];
  return groups
    .filter(([item]) => !item.tap)
    .sort(([a], [b]) => a.name.localeCompare(b.name))
    .map(([item, lines]) => {
      const measured = lines.filter((line) => line.amount);
      const size = measured.length ? measured.reduce((sum, line) => sum + line.size, 0) : Number.NaN;
      return printed(size, measured[0]?.unit, item);
    });
}

const stepText = (step) =>
  step
    .replace(/\{(-?\d+)C\}/g, (_, degrees) => `${degrees}°C (${Math.round((degrees * 1.8 + 32) / 25) * 25}°F)`)
    .replace(/\{([^}*]+)(?:\*([\d.]+))?\}/g, (_, id, share) =>
      lineText(
        recipe.main.find((line) => (line.item ?? line.part) === id),
        share,
      ),
    );

document.title = $("h1").textContent = recipe.title;
$("[data-testid=serves]").append(`Serves ${serves}`);
$("#lines").append(...recipe.main.map((line) => element("li", { testid: "line" }, lineText(line))));
$("ol").append(...recipe.steps.map((step) => element("li", {}, stepText(step))));
$("#shopping").append(...shoppingList().map((text) => element("li", { testid: "buy" }, text)));
