import { element } from "./dom.js";
import { formatted } from "./numbers.js";

const isOriginal = new URLSearchParams(location.search).get("view") === "original";
const ABSENT = isOriginal ? ["w:ins", "w:moveTo"] : ["w:del", "w:moveFrom"];
const SIGNS = { "w:tab": " ", "w:noBreakHyphen": "-" };
const xml = new DOMParser().parseFromString(await (await fetch("contract.xml")).text(), "text/xml");

const all = (node, name) => [...(node?.children ?? [])].filter((one) => one.localName === name);
const at = (node, ...path) => path.reduce((parent, name) => all(parent, name)[0], node);
const value = (node, ...path) => at(node, ...path)?.getAttribute("w:val");
const properties = (node, name) => (isOriginal && at(node, name, `${name}Change`, name)) || at(node, name);

/** The runs, references and bookmarks that this version has. */
function partsOf(node) {
  if (ABSENT.includes(node.tagName)) return [];
  if (node.tagName === "w:bookmarkStart") return [{ bookmark: node.getAttribute("w:name") }];
  if (node.tagName === "w:fldSimple") return [{ target: node.getAttribute("w:instr").trim().split(/\s+/)[1] }];
  if (node.tagName !== "w:r")
    return /^(p|ins|del|moveTo|moveFrom)$/.test(node.localName) ? [...node.children].flatMap(partsOf) : [];
  const texts = [...node.children].map((one) =>
    /^(t|delText)$/.test(one.localName) ? one.textContent : SIGNS[one.tagName],
  );
  const bold = at(properties(node, "rPr"), "b");
  return [{ text: texts.join(""), bold: bold && !["0", "false"].includes(value(bold)) }];
}

function paragraphsOf(body) {
  const paragraphs = [];
  let parts = [];
  for (const node of all(body, "p")) {
    parts.push(...partsOf(node));
    if ([...(at(node, "pPr", "rPr")?.children ?? [])].some((mark) => ABSENT.includes(mark.tagName))) continue;
    if (parts.some((part) => part.target || part.text?.trim()))
      paragraphs.push({ parts, format: properties(node, "pPr") });
    parts = [];
  }
  return paragraphs;
}

function number(paragraphs) {
  const trails = {};
  for (const paragraph of paragraphs) {
    const id = value(paragraph.format, "numPr", "numId");
    if (!Number(id)) continue;
    const list = all(xml.documentElement, "num").find((one) => one.getAttribute("w:numId") === id);
    const levelAt = (level) => all(list, "lvl").find((one) => Number(one.getAttribute("w:ilvl")) === level);
    const level = Number(value(paragraph.format, "numPr", "ilvl") ?? 0);
    const before = trails[id]?.[level];
    const trail = [...(trails[id] ?? []).slice(0, level), paragraph];
    trails[id] = trail;
    paragraph.level = level;
    paragraph.count = before ? before.count + 1 : Number(value(levelAt(level), "start") ?? 1);
    paragraph.number = value(levelAt(level), "lvlText").replace(/%(\d)/g, (_, place) =>
      formatted(trail[place - 1].count, value(levelAt(place - 1), "numFmt")),
    );
    const parent = paragraph.number.startsWith("(") && trail[level - 1];
    paragraph.full = (parent ? parent.full : "") + paragraph.number.replace(/\.$/, "");
  }
}

function drawPart({ text, bold, target }) {
  if (!target) return bold ? element("strong", {}, text) : text;
  const full = paragraphs.find(({ parts }) => parts.some((part) => part.bookmark === target))?.full;
  return full ? element("a", { href: `#${target}` }, full) : "[deleted clause]";
}

function drawParagraph({ parts, format, number, level = 0 }) {
  const tag = value(format, "pStyle") === "Title" ? "h1" : "p";
  const clause = element(
    "div",
    { class: "clause", style: `--level: ${level}` },
    number && element("span", { testid: "number" }, number),
    element(tag, { testid: "paragraph" }, parts.map(drawPart)),
  );
  return parts
    .filter((part) => part.bookmark)
    .reduce((inner, part) => element("div", { id: part.bookmark }, inner), clause);
}

const paragraphs = paragraphsOf(at(xml.documentElement, "body"));
number(paragraphs);
document.querySelector("main").append(...paragraphs.map(drawParagraph));
