import { element } from "./dom.js";
import { peopleOf } from "./people.js";

const PER_SIDE = 8;
const NAME_POINTS = [36, 28, 22, 16];
const NAME_WIDTH = (80 * 96) / 25.4;
const people = peopleOf(await (await fetch("people.csv")).text());
const area = (index, column) => `grid-area: ${Math.floor(index / 2) + 1} / ${column}`;
const part = (name, text) => element("div", { class: name, testid: name }, text);

const front = ({ email, given, family, role }, index) =>
  element(
    "div",
    { class: "badge", "data-front": email, style: area(index, 1 + (index % 2)) },
    element("div", { class: "event" }, "Field Notes"),
    part("given", given),
    part("family", family),
    element("div", { class: `band ${role.toLowerCase()}`, testid: "band" }, role),
  );

const back = ({ email, workshops }, index) =>
  element(
    "div",
    { class: "badge", "data-back": email, style: area(index, 2 - (index % 2)) },
    element("b", {}, "Your day"),
    part("workshops", workshops.join(", ") || "No workshops"),
  );

const main = document.querySelector("main");
for (let first = 0; first < people.length; first += PER_SIDE) {
  const group = people.slice(first, first + PER_SIDE);
  main.append(part("sheet", group.map(front)), part("sheet", group.map(back)));
}
for (const name of main.querySelectorAll(".given")) {
  for (const points of NAME_POINTS) {
    name.style.fontSize = `${points}pt`;
    if (name.offsetWidth <= NAME_WIDTH) break;
  }
}
document.querySelector("[data-testid=summary]").append(`${people.length} badges, ${main.children.length} sides`);
