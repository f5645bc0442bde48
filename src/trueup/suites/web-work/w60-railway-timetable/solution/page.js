import { element } from "./dom.js";
import { timetable } from "./timetable.js";

const line = await (await fetch("line.json")).json();
const date = new URLSearchParams(location.search).get("date") ?? line.date;
const { trains, notes } = timetable(line, date);

function drawTable(part) {
  const header = ({ id, marks }) =>
    element(
      "th",
      { scope: "col" },
      element("span", { testid: "train" }, id),
      marks && element("span", { testid: "marks" }, marks),
    );
  const row = (station, index) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, station.name),
      part.map(({ id, entries }) =>
        element("td", { "data-train": id, "data-station": station.id }, entries[index].text),
      ),
    );
  const head = element("tr", {}, element("th", { scope: "col" }, "Station"), part.map(header));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, line.stations.map(row)));
}

function drawTables() {
  const [, most] = [
    [1000, 6],
    [600, 4],
    [0, 2],
  ].find(([width]) => innerWidth >= width);
  const waiting = [...trains];
  const tables = [];
  for (let left = Math.ceil(trains.length / most); left > 0; left--) {
    tables.push(drawTable(waiting.splice(0, Math.ceil(waiting.length / left))));
  }
  document.querySelector("#tables").replaceChildren(...(tables.length ? tables : ["No trains run on this day"]));
}

document
  .querySelector("h1")
  .append(new Date(date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" }).replace(",", ""));
document
  .querySelector("#notes")
  .append(...notes.map(({ letter, text }) => element("p", { testid: "note" }, element("b", {}, letter), ` ${text}`)));
addEventListener("resize", drawTables);
drawTables();
