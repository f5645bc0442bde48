import { element } from "./dom.js";
import { milliseconds, paragraphsOf } from "./subtitles.js";

const $ = (selector) => document.querySelector(selector);
const paragraphs = paragraphsOf((await (await fetch("talk.vtt")).text()).normalize());
let current = null;

/** Without case or accents, and letter for letter, so that places in the text still hold. */
const folded = (text) =>
  text.replace(/\p{L}/gu, (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
const clock = (second) =>
  new Date(second * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, "");

function marked(words, query) {
  const nodes = [];
  let place = 0;
  for (const between of query ? folded(words).split(query) : [words]) {
    const end = place + between.length;
    nodes.push(words.slice(place, end));
    place = end + query.length;
    if (end < words.length) nodes.push(element("mark", {}, words.slice(end, place)));
  }
  return nodes;
}

function draw() {
  const query = folded($("#search").value.trim().normalize());
  const drawParagraph = (paragraph) =>
    element(
      "section",
      { testid: "paragraph", "aria-current": paragraph === current && "true" },
      element("time", { testid: "time" }, clock(paragraph.second)),
      element("b", { testid: "speaker" }, paragraph.speaker),
      element("p", { testid: "words" }, marked(paragraph.words, query)),
    );
  $("#transcript").replaceChildren(...paragraphs.map(drawParagraph));
  const count = document.querySelectorAll("mark").length;
  $("[data-testid=found]").textContent = query && (count === 1 ? "1 match" : `${count} matches`);
}

$("#search").oninput = draw;
$("form").onsubmit = (event) => {
  event.preventDefault();
  const time = $("#time").value.trim();
  const isTime = /^\d+(:[0-5]\d){1,2}$/.test(time);
  $("#problem").hidden = isTime;
  if (!isTime) return;
  current = paragraphs.findLast(({ second }) => second * 1000 <= milliseconds(time)) ?? paragraphs[0];
  draw();
  $("[aria-current]").scrollIntoView({ block: "nearest" });
};
draw();
