// What sealing reads of a page: its tags, how far it scrolls, its regions with their copy, and its controls.
import { attributeOf, drawnChildrenOf, isRendered, queryAll, scrollSize, tagOf, typeOf } from "./dom.js";
import { labelsOf, nameOf, roleOf } from "./roles.js";
import { survey } from "./sight.js";

const WHOLE = new Set("heading link button textbox searchbox combobox checkbox radio switch tab img row".split(" "));
const LANDMARKS = new Set("banner navigation complementary contentinfo form table list".split(" "));
const TOGGLES = "summary, [aria-expanded], [aria-haspopup], [data-toggle], [data-bs-toggle], [role=tab], [role=switch]";
const matches = (element, selector) => Element.prototype.matches.call(element, selector);
const areaOf = ([left, top, right, bottom]) => (right - left) * (bottom - top);
const isClear = (color) => /^rgba\(.*, 0\)$/.test(color);
const hasOwnText = ({ element, text }) =>
  text && [...drawnChildrenOf(element)].some((node) => typeOf(node) === Node.TEXT_NODE && node.data.trim());

/** How many of each tag are drawn in the body. A drawing counts once, whatever it holds. */
export function tags() {
  const counts = new Map();
  for (const element of queryAll("*")) {
    const tag = tagOf(element);
    if (tag === "html" || tag === "body" || element.ownerSVGElement instanceof SVGElement) continue;
    if (isRendered(element)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort());
}

/** How far a scroll step can move the page, or the main pane of an app that keeps the page still. */
export function scrollRange() {
  const range = scrollSize()[1] - innerHeight;
  if (range > 0) return range;
  const panes = [...survey().values()].filter(
    ({ element, style, inView }) =>
      inView &&
      /auto|scroll/.test(style.overflow) &&
      (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth),
  );
  const pane = panes.sort((a, b) => areaOf(b.view) - areaOf(a.view))[0]?.element;
  return pane ? pane.scrollHeight - pane.clientHeight : 0;
}

function linesOf(sight, lines = []) {
  const { element, style, box } = sight;
  const role = roleOf(element);
  const text = role === "row" ? sight.children.map((cell) => cell.text).join(" | ") : sight.text;
  const isDrawing = role === "img" || /^(canvas|video)$/.test(tagOf(element));
  const holdsHeading = role === "link" && element.querySelector("h1, h2, h3, h4, h5, h6");
  if (!sight.seen || holdsHeading || !(WHOLE.has(role) || isDrawing || hasOwnText(sight))) {
    for (const child of sight.children) linesOf(child, lines);
    return lines;
  }
  lines.push({
    role: isDrawing ? "img" : WHOLE.has(role) ? role : "text",
    tag: tagOf(element),
    text: (!isDrawing && text) || nameOf(element),
    size: [Math.round(box[2] - box[0]), Math.round(box[3] - box[1])],
    font: [style.fontFamily.split(",")[0].replace(/["']/g, ""), Math.round(Number.parseFloat(style.fontSize))],
    color: style.color,
    background: isClear(style.backgroundColor) ? null : style.backgroundColor,
  });
  return lines;
}

function backgroundOf(sight) {
  for (let at = sight; at; at = at.parent) if (!isClear(at.style.backgroundColor)) return at.style.backgroundColor;
  return "rgb(255, 255, 255)";
}

function regionsOf(sight, page) {
  const children = sight.children.filter((child) => child.seen || child.text);
  const isLarge = areaOf(sight.box) > 0.4 * page || !areaOf(sight.box) || /^(html|body)$/.test(tagOf(sight.element));
  const role = roleOf(sight.element);
  const splits = isLarge && children.length && !hasOwnText(sight) && !LANDMARKS.has(role) && !WHOLE.has(role);
  if (splits) return children.flatMap((child) => regionsOf(child, page));
  const [left, top, right, bottom] = sight.box;
  return {
    tag: tagOf(sight.element),
    box: [left + scrollX, top + scrollY, right - left, bottom - top].map(Math.round),
    background: backgroundOf(sight),
    pictured: sight.style.backgroundImage !== "none",
    pinned: /fixed|sticky/.test(sight.style.position),
    lines: linesOf(sight),
  };
}

/** Headings and paragraphs that follow one another with no wrapper are one part. */
function joined(regions) {
  const parts = [];
  const isLoose = (region) => /^(h\d|p|a|button|img|span|ul|ol|pre|blockquote|input|label)$/.test(region.tag);
  for (const region of regions) {
    const last = parts.at(-1);
    if (last && isLoose(last) && isLoose(region) && last.background === region.background && !region.pinned) {
      const start = [0, 1].map((axis) => Math.min(last.box[axis], region.box[axis]));
      const ends = (axis) => [last, region].map(({ box }) => box[axis] + box[axis + 2]);
      last.box = [...start, ...start.map((edge, axis) => Math.max(...ends(axis)) - edge)];
      last.lines.push(...region.lines);
    } else parts.push(region);
  }
  return parts;
}

/** The page's large parts, in document order, each with what it says. */
export function outline() {
  const found = survey();
  const [width, height] = scrollSize();
  const root = found.get(document.documentElement);
  return {
    title: document.title,
    height,
    background: backgroundOf(found.get(document.body) ?? root),
    regions: joined([regionsOf(root, width * height)].flat().filter((region) => region.lines.length)),
  };
}

/** Controls that may change the page in place, those that say so first. */
export function controls() {
  const found = [];
  for (const { element, seen, text, undrawn } of survey().values()) {
    const role = seen && !undrawn && roleOf(element);
    if (!role || matches(element, ":disabled, [aria-selected=true]")) continue;
    const name = nameOf(element);
    if (/^(textbox|searchbox)$/.test(role) && matches(element, "input") && /^(text|search)$/.test(element.type)) {
      const [label, placeholder] = [labelsOf(element)[0], attributeOf(element, "placeholder")];
      if (label || placeholder)
        found.push({ rank: 2, fill: true, unfolds: false, target: label ? { label } : { placeholder } });
    } else if (name && name.length <= 80) {
      const toggles = matches(element, TOGGLES);
      const submits = element.form && element.type === "submit";
      if (!toggles && (role !== "button" || submits)) continue;
      // A link that acts as a button may be built as either.
      const target = role === "link" && text && text.length <= 80 ? { text } : { role, name };
      found.push({ rank: toggles ? 0 : 1, fill: false, unfolds: toggles && role !== "switch", target });
    }
  }
  return found.sort((a, b) => a.rank - b.rank);
}

/** The lines of text that can be seen. */
export function copy() {
  const root = survey().get(document.documentElement);
  return linesOf(root)
    .filter((line) => /^(text|heading|link|button|tab)$/.test(line.role))
    .map((line) => line.text)
    .filter((text) => text && root.text.includes(text));
}
