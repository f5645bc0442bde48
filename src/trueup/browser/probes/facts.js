// One walk over everything that is drawn: elements with their boxes and styles, and text with its words.
import {
  attributeOf,
  attributesOf,
  drawnChildrenOf,
  frameDocumentOf,
  isRendered,
  rectOf,
  roots,
  scrollSize,
  shadowOf,
  tagOf,
  typeOf,
} from "./dom.js";
import { webFonts } from "./fonts.js";
import { iconFinder } from "./icons.js";
import { imageOf } from "./images.js";
import { selectorsIn } from "./selectors.js";
import { controlWordsOf, wordsOf } from "./words.js";

const SIDES = ["top", "right", "bottom", "left"];
const PROPERTIES = [
  ..."display position visibility opacity overflow-x overflow-y z-index transform float cursor".split(" "),
  ..."color -webkit-text-fill-color -webkit-text-stroke-width fill text-shadow".split(" "),
  ..."font-family font-size font-weight font-style line-height letter-spacing".split(" "),
  ..."text-align text-decoration-line text-transform text-overflow white-space -webkit-line-clamp".split(" "),
  ..."background-color background-image background-clip box-shadow border-style margin padding".split(" "),
  ..."direction writing-mode rotate translate scale zoom animation-name mask-image backface-visibility".split(" "),
  ..."pointer-events mix-blend-mode background-attachment".split(" "),
  ...SIDES.flatMap((side) => [`border-${side}-width`, `border-${side}-color`]),
  ...["top-left", "top-right", "bottom-right", "bottom-left"].map((corner) => `border-${corner}-radius`),
];
const LONGEST_VALUE = 1000;
const NO_CHILDREN = new Set(["select", "textarea", "canvas", "video", "audio", "iframe", "object", "defs"]);
const EVERYWHERE = [-1e6, -1e6, 2e6, 2e6];

/** The elements of the last `collect`, by index, for probes that follow it. */
export const collected = [];
let selectors = new Map();

const swatch = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const swatches = new Map();

/** Rewrite oklch(), color() and their kin as the rgba() that they paint. */
function inSrgb(value) {
  return value.replace(/\b(?:color|lab|lch|oklab|oklch)\([^()]*\)/g, (color) => {
    if (!swatches.has(color)) {
      const [, alpha = 1] = color.match(/\/\s*([\d.e-]+)/) ?? [];
      swatch.fillStyle = color.replace(/\/[^)]*/, "");
      swatch.fillRect(0, 0, 1, 1);
      swatches.set(color, `rgba(${swatch.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")}, ${alpha})`);
    }
    return swatches.get(color);
  });
}

const round = (value) => Math.round(value * 100) / 100;

function intersect([ax, ay, aw, ah], [bx, by, bw, bh]) {
  const [x, y] = [Math.max(ax, bx), Math.max(ay, by)];
  return [x, y, Math.max(0, Math.min(ax + aw, bx + bw) - x), Math.max(0, Math.min(ay + ah, by + bh) - y)];
}

/** What `clip` and `clip-path: inset()` leave of an element and all inside it. */
function ownClip(style, [x, y, width, height]) {
  const rect = /^(absolute|fixed)$/.test(style.position) && style.clip.match(/[\d.-]+|auto/g);
  if (rect?.length === 4) {
    const [top, right, bottom, left] = rect.map((edge, side) =>
      edge === "auto" ? [0, width, height, 0][side] : +edge,
    );
    return [x + left, y + top, Math.max(0, right - left), Math.max(0, bottom - top)];
  }
  if (/^circle\(0(px|%)/.test(style.clipPath)) return [x, y, 0, 0];
  const inset = style.clipPath.match(/^inset\(([\d.\-px% ]+)/)?.[1].trim();
  if (!inset) return EVERYWHERE;
  const [a, b = a, c = a, d = b] = inset.split(" ");
  const [top, right, bottom, left] = [a, b, c, d].map(
    (edge, side) => Number.parseFloat(edge) * (edge.endsWith("%") ? (side % 2 ? width : height) / 100 : 1),
  );
  return [x + left, y + top, Math.max(0, width - left - right), Math.max(0, height - top - bottom)];
}

function overflowClip(element, style, [x, y, width, height]) {
  const tag = tagOf(element);
  // The root's overflow, and the body's if the root has none, belong to the viewport.
  const isViewports = tag === "html" || (tag === "body" && getComputedStyle(element.parentNode).overflow === "visible");
  if (isViewports || (/^(inline|contents|table-row.*)$/.test(style.display) && tag !== "svg")) return EVERYWHERE;
  const [across, down] = [style.overflowX, style.overflowY].map((overflow) => overflow !== "visible");
  return [
    across ? x : EVERYWHERE[0],
    down ? y : EVERYWHERE[1],
    across ? width : EVERYWHERE[2],
    down ? height : EVERYWHERE[3],
  ];
}

/** An element's clip, and those that it hands to its in-flow, absolute and fixed descendants. */
function clipsOf(element, style, box, above) {
  const cut = ownClip(style, box);
  const own = intersect(above[style.position] ?? above.flow, cut);
  const flow = intersect(own, overflowClip(element, style, box));
  const holdsFixed = style.transform !== "none" || style.filter !== "none";
  const absolute = holdsFixed || style.position !== "static" ? flow : intersect(above.absolute, cut);
  return { own, flow, absolute, fixed: holdsFixed ? flow : intersect(above.fixed, cut) };
}

function childrenOf(element, style) {
  const tag = tagOf(element);
  if (NO_CHILDREN.has(tag) || style.contentVisibility === "hidden") return [];
  const children = [...drawnChildrenOf(element)];
  const isClosed = tag === "details" && attributeOf(element, "open") === null;
  return isClosed ? children.filter((child) => typeOf(child) === Node.ELEMENT_NODE) : children;
}

/** Empty unless the element is a field that shows its placeholder. */
function placeholderColor(element, tag) {
  const isShown = (tag === "input" || tag === "textarea") && element.matches(":placeholder-shown");
  return isShown ? getComputedStyle(element, "::placeholder").color : "";
}

/** The address that a broken picture chose from its src, srcset and sources. */
const brokenSource = (element, tag) =>
  tag === "img" && !element.naturalWidth ? element.currentSrc.slice(0, LONGEST_VALUE) : "";

/** "yes" if the root or the body has a ::before or ::after that is fixed to the screen, as page backdrops are. */
function pinned(element, tag) {
  if (tag !== "html" && tag !== "body") return "";
  const pseudos = ["::before", "::after"].map((name) => getComputedStyle(element, name));
  return pseudos.some((pseudo) => pseudo.content !== "none" && pseudo.position === "fixed") ? "yes" : "";
}

function selectorTable() {
  const table = new Map();
  const prefixes = new Map([[document, ""]]);
  for (const root of roots()) {
    for (const [element, selector] of selectorsIn(root)) {
      table.set(element, prefixes.get(root) + selector);
      const inner = shadowOf(element) ?? frameDocumentOf(element);
      if (inner) prefixes.set(inner, `${table.get(element)} >>> `);
    }
  }
  return table;
}

/** The selector that the last `collect` gave an element, or would have. */
export function selectorOf(element) {
  if (!selectors.size) selectors = selectorTable();
  return selectors.get(element);
}

/** The number of elements and the page's size, which must be known before a shot is asked for. */
export function extent() {
  return [roots().reduce((sum, root) => sum + root.querySelectorAll("*").length, 0), ...scrollSize()];
}

export async function collect(screenOnly) {
  // The first shot needs this thread for one frame. The walk then runs while other processes draw and encode it.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  selectors = selectorTable();
  const size = scrollSize();
  const origin = screenOnly ? [0, 0] : [scrollX, scrollY];
  const canvas = [origin[0] - scrollX, origin[1] - scrollY, ...size];
  const [elements, texts, icons, images, styles] = [[], [], [], [], new Map()];
  const { isIcon, pseudoIcons } = iconFinder();
  collected.length = 0;
  let spaced = true;

  const placeIn =
    ({ offset }) =>
    (rect) =>
      [rect.x + offset[0], rect.y + offset[1], rect.width, rect.height].map(round);

  function visitText(node, parent) {
    const words = wordsOf(node, parent.style, placeIn(parent)).filter(([word, x, y, width, height]) => {
      if (!isIcon(word, width, parent.style, node.ownerDocument)) return true;
      const side = Math.min(height, Number.parseFloat(parent.style.fontSize));
      icons.push([parent.index, word, [x, y + (height - side) / 2, width, side], parent.clips.flow]);
      return false;
    });
    if (words.length) texts.push([parent.index, words, parent.clips.flow, spaced || /^\s/.test(node.data)]);
    if (node.data) spaced = /\s$/.test(node.data);
  }

  function visitElement(element, parent) {
    const style = getComputedStyle(element);
    if (style.display !== "contents" && !isRendered(element)) return [];
    const tag = tagOf(element);
    const hasBox = style.display !== "contents";
    const box = placeIn(parent)(rectOf(element));
    const clips = hasBox ? clipsOf(element, style, box, parent.clips) : { ...parent.clips, own: parent.clips.flow };
    const opacity = parent.opacity * (hasBox ? style.opacity : 1);
    const computed = PROPERTIES.map((name) => style.getPropertyValue(name).slice(0, LONGEST_VALUE));
    const values = JSON.stringify([
      ...computed,
      placeholderColor(element, tag),
      brokenSource(element, tag),
      pinned(element, tag),
    ]);
    if (!styles.has(values)) styles.set(values, styles.size);
    const attributes = Object.fromEntries(
      [...attributesOf(element)].map(({ name, value }) => [name, value.slice(0, LONGEST_VALUE)]),
    );
    const control = tag === "label" && /^(checkbox|radio)$/.test(element.control?.type) ? element.control : null;
    if (control?.dataset.testid) attributes["control data-testid"] = control.dataset.testid.slice(0, LONGEST_VALUE);
    const index = elements.length;
    const row = [
      parent.index,
      tag,
      selectors.get(element),
      box,
      clips.own,
      opacity,
      styles.get(values),
      attributes,
      null,
      null,
    ];
    elements.push(row);
    collected.push(element);

    const paintsCanvas = element === document.documentElement || element === document.body;
    const image = hasBox && imageOf(element, style, box, paintsCanvas ? canvas : null);
    if (image) images.push(Promise.resolve(image).then((found) => row.splice(8, 2, ...found)));
    for (const [word, rect] of pseudoIcons(element)) icons.push([index, word, placeIn(parent)(rect), clips.flow]);
    const label = controlWordsOf(element, style, box);
    if (label.length) texts.push([index, label, intersect(clips.own, box), true]);
    if (tag === "br" || (hasBox && style.display !== "inline")) spaced = true;

    const state = { index, style, clips, opacity, offset: parent.offset };
    const frame = frameDocumentOf(element);
    if (!frame) return childrenOf(element, style).map((child) => [child, state]);
    const inside = intersect(clips.own, box);
    const offset = [box[0] + element.clientLeft, box[1] + element.clientTop];
    return [[frame.documentElement, { ...state, offset, clips: { flow: inside, absolute: inside, fixed: inside } }]];
  }

  const top = {
    index: null,
    opacity: 1,
    offset: origin,
    clips: { flow: EVERYWHERE, absolute: EVERYWHERE, fixed: EVERYWHERE },
  };
  const stack = document.documentElement ? [[document.documentElement, top]] : [];
  while (stack.length) {
    const [node, parent] = stack.pop();
    if (typeOf(node) === Node.TEXT_NODE) visitText(node, parent);
    if (typeOf(node) !== Node.ELEMENT_NODE) continue;
    for (const entry of visitElement(node, parent).reverse()) stack.push(entry);
  }
  await Promise.all(images);
  return {
    title: document.title,
    properties: [...PROPERTIES, "placeholder-color", "broken-source", "fixed-pseudo"],
    styles: [...styles.keys()].map(inSrgb),
    elements,
    texts,
    icons,
    webFonts: webFonts(),
    isScrolled: scrollY > 0,
  };
}
