import { element } from "./dom.js";
import { columns, layOut } from "./layout.js";

const [INK, PAPER] = ["#14110f", "#fffaf0"];
const programme = await (await fetch("programme.json")).json();
const { stages, hours, topOf } = layOut(programme);
const placed = (box) =>
  Object.entries(box)
    .map(([side, units]) => `${side}: ${units}vw;`)
    .join(" ");

function luminance(color) {
  const [red, green, blue] = color
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
const contrast = (a, b) => Math.abs(Math.log((luminance(a) + 0.05) / (luminance(b) + 0.05)));

function drawAct(act, { place, color }) {
  const pitch = (place.width + 1) / act.lanes.length;
  const box = {
    left: place.left + act.lane * pitch,
    width: pitch - 1,
    top: topOf(act.from),
    height: topOf(act.to) - topOf(act.from) - 0.5,
  };
  const own = act.headliner ? 2 : Number(act.to - act.from >= 60);
  const step = act.lanes.length > 1 ? Math.max(0, own - 1) : own;
  const text = contrast(color, INK) > contrast(color, PAPER) ? INK : PAPER;
  return element(
    "div",
    { "data-act": act.id, style: `${placed(box)} background: ${color}; color: ${text}` },
    element("b", { testid: "name", style: `font-size: ${2 * 1.25 ** step}vw` }, act.name),
    element("div", { testid: "times" }, `${act.start}–${act.end}`),
  );
}

const drawHour = (hour) =>
  element(
    "div",
    { testid: "hour", style: placed({ ...columns(0, 1), top: topOf(hour * 60) }) },
    `${String(hour % 24).padStart(2, "0")}:00`,
  );
const drawStage = (stage) => [
  element("div", { testid: "stage", style: placed({ ...stage.place, top: 30, height: 4 }) }, stage.name),
  ...stage.acts.map((act) => drawAct(act, stage)),
];

document.querySelector("h1").append(programme.title);
document.querySelector("header p").append(programme.dates);
document.querySelector("main").append(...hours.map(drawHour), ...stages.flatMap(drawStage));
