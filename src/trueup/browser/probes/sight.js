// What a person can see of each element, or could by scrolling. Boxes are edges on the screen.
import {
  attributeOf,
  drawnChildrenOf,
  frameDocumentOf,
  isRendered,
  queryAll,
  rectOf,
  scrollSize,
  tagOf,
  typeOf,
} from "./dom.js";

const EVERYWHERE = [-1e9, -1e9, 1e9, 1e9];
const NOWHERE = [0, 0, 0, 0];
const CONTROLS = "input:is([type=checkbox], [type=radio], [type=file])";
const NO_TEXT = new Set(["select", "textarea", "canvas", "video", "audio", "defs", "head", "title", "desc"]);

export const squeeze = (text) => text.replace(/\s+/g, " ").trim();
export const meet = (a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
// One pixel square is how text is kept for screen readers alone.
const isSizable = ([left, top, right, bottom]) =>
  right > left && bottom > top && (right - left > 1.01 || bottom - top > 1.01);
export const edgesOf = (rect, [x, y]) => [rect.left + x, rect.top + y, rect.right + x, rect.bottom + y];

function isCutAway(style, [left, top, right, bottom]) {
  const rect = /^(absolute|fixed)$/.test(style.position) && style.clip.match(/[\d.-]+/g);
  if (rect?.length === 4 && (rect[1] - rect[3] <= 1 || rect[2] - rect[0] <= 1)) return true;
  if (/^circle\(0(px|%)/.test(style.clipPath)) return true;
  const inset = style.clipPath.match(/^inset\(([\d.\-px% ]+)/)?.[1].trim();
  if (!inset) return false;
  const [a, b = a, c = a, d = b] = inset.split(" ");
  const share = (edge, size) => Number.parseFloat(edge) / (edge.endsWith("%") ? 100 : size);
  return share(a, bottom - top) + share(c, bottom - top) >= 1 || share(b, right - left) + share(d, right - left) >= 1;
}

/** What an element leaves to its content: `view` is on the screen now, and `reach` can be scrolled to. */
function clipInside(element, style, box, own) {
  const tag = tagOf(element);
  const isViewports = tag === "html" || (tag === "body" && getComputedStyle(element.parentNode).overflow === "visible");
  if (isViewports || (/^(inline|contents|table-row.*)$/.test(style.display) && tag !== "svg")) return own;
  const [view, reach] = [[...own.view], [...own.reach]];
  const [viewed, reached] = [meet(own.view, box), meet(own.reach, box)];
  [style.overflowX, style.overflowY].forEach((overflow, axis) => {
    if (overflow === "visible") return;
    const scrolls = /auto|scroll/.test(overflow) && isSizable(reached);
    const start = box[axis] - (axis ? element.scrollTop : element.scrollLeft);
    const from = style.direction === "rtl" || /reverse/.test(style.flexDirection) ? EVERYWHERE[axis] : start;
    [view[axis], view[axis + 2]] = [viewed[axis], viewed[axis + 2]];
    [reach[axis], reach[axis + 2]] = scrolls ? [from, EVERYWHERE[axis + 2]] : [reached[axis], reached[axis + 2]];
  });
  return { view, reach };
}

function shownText(node, { style, offset, inside, opacity }, range) {
  if (!node.data.trim()) return node.data;
  const isClear = /^rgba\(.*, 0\)$/.test(style.color) && !node.parentElement?.ownerSVGElement;
  if (style.visibility !== "visible" || opacity <= 0.02 || (isClear && !/text/.test(style.backgroundClip))) return "";
  range.selectNodeContents(node);
  if (!isSizable(meet(edgesOf(range.getBoundingClientRect(), offset), inside.reach))) return "";
  if (style.textTransform === "uppercase") return node.data.toUpperCase();
  if (style.textTransform === "lowercase") return node.data.toLowerCase();
  return style.textTransform === "capitalize" ? node.data.replace(/(^|\s)\p{L}/gu, (s) => s.toUpperCase()) : node.data;
}

function captionOf(element, tag) {
  if (tag === "select") return [...element.selectedOptions].map((option) => option.label).join(" ");
  return tag === "input" && /^(button|submit|reset)$/.test(element.type) ? element.value : "";
}

function enter(element, above) {
  const style = getComputedStyle(element);
  if (style.display !== "contents" && !isRendered(element)) return null;
  const box = edgesOf(rectOf(element), above.offset);
  const floats = Element.prototype.matches.call(element, ":modal, :popover-open");
  const from = floats ? above.top : above;
  const own = isCutAway(style, box) ? { view: NOWHERE, reach: NOWHERE } : (from[style.position] ?? from.inside);
  const inside = clipInside(element, style, box, own);
  const holdsFixed = style.transform !== "none" || style.translate !== "none" || style.filter !== "none";
  const opacity = from.opacity * style.opacity;
  const isPainted = style.visibility === "visible" && opacity > 0.02;
  return {
    element,
    parent: above.element ? above : null,
    style,
    box,
    opacity,
    inside,
    absolute: holdsFixed || style.position !== "static" ? inside : from.absolute,
    fixed: holdsFixed ? inside : from.fixed,
    top: above.top,
    offset: above.offset,
    view: meet(box, own.view),
    seen: isPainted && isSizable(meet(box, own.reach)),
    inView: isPainted && isSizable(meet(box, own.view)),
    children: [],
    text: "",
  };
}

function pageClips() {
  const view = [0, 0, innerWidth, innerHeight];
  const [width, height] = scrollSize();
  const styles = [document.documentElement, document.body].filter(Boolean).map((root) => getComputedStyle(root));
  const reach = [styles.at(-1).direction === "rtl" ? innerWidth - width : 0, 0, width, height];
  if (styles.some((style) => /hidden|clip/.test(style.overflowX))) [reach[0], reach[2]] = [0, innerWidth];
  const inside = { view, reach: reach.map((edge, side) => edge - (side % 2 ? scrollY : scrollX)) };
  const top = { inside, absolute: inside, fixed: { view, reach: view }, opacity: 1, offset: [0, 0] };
  return { ...top, top };
}

/** A Map, in document order, from each rendered element or control with a face to its `box`, `text` and whether it is `seen`. */
export function survey() {
  const found = new Map();
  const range = document.createRange();
  function visit(element, above) {
    const sight = enter(element, above);
    if (!sight) return null;
    found.set(element, sight);
    const tag = tagOf(element);
    const frame = frameDocumentOf(element);
    let nodes = NO_TEXT.has(tag) || sight.style.contentVisibility === "hidden" ? [] : [...drawnChildrenOf(element)];
    if (tag === "details" && attributeOf(element, "open") === null) nodes = nodes.filter((node) => typeOf(node) === 1);
    let parent = sight;
    if (frame) {
      const clip = { view: sight.view, reach: sight.seen ? EVERYWHERE : NOWHERE };
      const offset = [sight.box[0] + element.clientLeft, sight.box[1] + element.clientTop];
      parent = Object.assign(sight, { offset, inside: clip, absolute: clip, fixed: clip });
      nodes = [frame.documentElement];
    }
    let text = sight.seen ? captionOf(element, tag) : "";
    for (const node of nodes) {
      if (typeOf(node) === Node.TEXT_NODE) text += shownText(node, sight, range);
      const child = typeOf(node) === Node.ELEMENT_NODE && visit(node, parent);
      if (!child) continue;
      sight.children.push(child);
      const flows = /^(inline|contents)$/.test(child.style.display) && tagOf(node) !== "br";
      text += flows ? child.raw : ` ${child.raw} `;
    }
    sight.raw = text;
    sight.text = squeeze(text);
    // A wrapper with no size of its own, as around floats, is seen through what it holds.
    if (!isSizable(sight.box) && sight.style.visibility === "visible") {
      sight.seen = Boolean(sight.text) || sight.children.some((child) => child.seen);
      sight.inView = sight.children.some((child) => child.inView);
    }
    return sight;
  }
  if (document.documentElement) visit(document.documentElement, pageClips());
  for (const sight of found.values()) lendFace(sight, found);
  for (const element of queryAll(CONTROLS).filter((one) => !found.has(one))) {
    const parent = found.get(element.parentElement) ?? null;
    const style = getComputedStyle(element);
    const sight = { element, parent, style, box: NOWHERE, view: NOWHERE, children: [], text: "", undrawn: true };
    lendFace(sight, found);
    if (sight.face) found.set(element, sight);
  }
  return inOrder(found);
}

/** Put each control that is not rendered just before what stands for it. */
function inOrder(found) {
  const sights = [...found.values()];
  const before = Map.groupBy(
    sights.filter((sight) => sight.undrawn),
    (sight) => sight.face,
  );
  if (!before.size) return found;
  const all = sights.flatMap((sight) => (sight.undrawn ? [] : [...(before.get(sight) ?? []), sight]));
  return new Map(all.map((sight) => [sight.element, sight]));
}

const isButton = (element) => tagOf(element) === "button" || attributeOf(element, "role") === "button";

/** What opens the chooser of a hidden file input with no label: a button beside it, or else the zone around it. */
function openerOf({ parent }) {
  const beside = parent?.children.filter((one) => one.seen && isButton(one.element)) ?? [];
  const submits = ({ element }) => element.form && element.type === "submit";
  return beside.find((one) => !submits(one)) ?? (parent?.seen ? parent : null);
}

/** A native control is often hidden behind a drawn one. It is seen as its label, or as what it lies on. */
function lendFace(sight, found) {
  const { element, style, parent } = sight;
  const tag = tagOf(element);
  if (tag !== "select" && !(tag === "input" && /^(checkbox|radio|file|range)$/.test(element.type))) return;
  const label = [...element.labels].map((one) => found.get(one)).find((one) => one?.seen);
  const isToggle = /^(checkbox|radio)$/.test(element.type);
  if (isToggle && label) Object.assign(sight, { label, text: label.text });
  if (sight.seen && !(sight.label && isCovered(sight, found, [0.5]))) return;
  const liesOn = style.opacity <= 0.02 && style.visibility === "visible" && isSizable(sight.box) && parent?.seen;
  const face = label ?? (element.type === "file" && !liesOn ? openerOf(sight) : null);
  if (face) Object.assign(sight, { seen: true, inView: face.inView, face });
  else if (liesOn) Object.assign(sight, { seen: true, inView: parent.inView });
}

export function isInside(sight, outer) {
  for (let above = sight; above; above = above.parent) if (above === outer) return true;
  return false;
}

/** The elements at a point of the screen, topmost first, through shadow roots and frames. */
export function stackAt(x, y, found, root = document) {
  const stack = root.elementsFromPoint(x, y);
  const top = found.get(stack[0]);
  const frame = top && frameDocumentOf(top.element);
  const shadow = top?.element.shadowRoot;
  let inner = [];
  if (frame) inner = stackAt(x - top.offset[0], y - top.offset[1], found, frame);
  else if (shadow instanceof ShadowRoot && shadow !== root) inner = stackAt(x, y, found, shadow);
  return [...inner, ...stack.map((element) => found.get(element)).filter(Boolean)];
}

export function isPinned(sight) {
  for (let above = sight; above; above = above.parent) if (/fixed|sticky/.test(above.style.position)) return true;
  return false;
}

/** Whether something opaque that scrolls along with it hides all of it, as one slide of a stack hides the next. */
export function isCovered(sight, found, shares = [0.5, 0.05, 0.95]) {
  if (!sight.inView || sight.face) return false;
  const [left, top, right, bottom] = sight.view;
  return shares.every((share) => {
    const stack = stackAt(left + (right - left) * share, top + (bottom - top) * share, found);
    const over = stack.slice(0, Math.max(0, stack.indexOf(sight)));
    const hides = (other) =>
      other.opacity > 0.98 && /^rgb\(/.test(other.style.backgroundColor) && !isInside(other, sight) && !isPinned(other);
    return !over.some((other) => isInside(other, sight)) && over.some(hides);
  });
}
