// Finding where to point for an action, and the few inputs that no key or pointer can give.
import { frameDocumentOf, tagOf } from "./dom.js";
import { checkedOf, controlOf, isEnabled, pageBox } from "./inspect.js";
import { BadSelector, instead, locate, selectorMaker } from "./locate.js";
import { isInside, isPinned, squeeze, stackAt, survey } from "./sight.js";

const MOST_TRIES = 12;
const SHARES = [0.5, 0.25, 0.75, 0.05, 0.95];
const FIELDS = "input:not([type=checkbox], [type=radio]), textarea, [contenteditable]:not([contenteditable=false])";
const PICKERS = /^(date|time|month|week|datetime-local|range|color)$/;
/** The sight that the last `point` chose. */
let held = null;

/** A point of the screen at which the pointer reaches the element; or else what is in the way. */
function reach(sight, found, at) {
  const face = sight.face ?? sight;
  const sized = face.view[2] > face.view[0] && face.view[3] > face.view[1];
  const [left, top, right, bottom] = (sized ? face : (face.children.find((child) => child.inView) ?? face)).view;
  const points = at
    ? [[at[0] - scrollX, at[1] - scrollY]]
    : SHARES.flatMap((y) => SHARES.map((x) => [left + (right - left) * x, top + (bottom - top) * y]));
  const hitAt = (point) => stackAt(...point, found)[0];
  // A link inside a checkbox's label would take the click.
  const isDecoy = (hit) => sight.face && sight.element.type !== "file" && hit.element.closest("a[href], button");
  const point = points.find((one) => {
    const hit = hitAt(one);
    return hit && (isInside(hit, face) || hit === sight) && !isDecoy(hit);
  });
  if (point) return { point };
  // What merely lies over it, such as a link stretched over a card, gets a person's click too.
  const cover = hitAt(points[0]);
  const modal = document.querySelector("dialog:modal");
  if (modal && !isInside(sight, found.get(modal))) return { cover: modal };
  const sharesLayer = (one) =>
    one && (/fixed|sticky/.test(one.style.position) ? isInside(sight, one) : sharesLayer(one.parent));
  return cover && (!isPinned(cover) || sharesLayer(cover)) ? { point: points[0] } : { cover: cover?.element };
}

export function point(query, { enabled = false }) {
  let scrolled = false;
  if (query.at && (query.at[1] < scrollY || query.at[1] >= scrollY + innerHeight)) {
    scrollTo({ top: query.at[1] - innerHeight / 2, behavior: "instant" });
    scrolled = true;
  }
  let found = survey();
  let sights;
  try {
    sights = locate(query, found, { closest: true });
  } catch (error) {
    if (error instanceof BadSelector) return { badSelector: error.message };
    throw error;
  }
  if (!sights.length) return { instead: instead(query, found) };
  const selectorOf = selectorMaker();
  const start = { left: scrollX, top: scrollY, behavior: "instant" };
  let refusal = null;
  for (const { element } of sights.slice(0, MOST_TRIES)) {
    let sight = found.get(element);
    if (!sight) continue;
    let way = sight.inView ? reach(sight, found, query.at) : {};
    if (!way.point && !query.at) {
      scrolled = true;
      (sight.face ?? sight).element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      found = survey();
      sight = found.get(element) ?? sight;
      way = sight.inView ? reach(sight, found) : {};
    }
    const place = { selector: selectorOf(element), box: pageBox((sight.face ?? sight).box) };
    if (way.point && (!enabled || isEnabled(sight))) {
      held = sight;
      return { ...place, scrolled, point: way.point, edges: (sight.face ?? sight).box, checked: checkedOf(sight) };
    }
    const problem = way.point
      ? "is disabled"
      : way.cover
        ? `is covered by ${selectorOf(way.cover)}`
        : "is out of reach";
    refusal ??= { ...place, problem };
    if (!way.point) {
      scrollTo(start);
      found = survey();
    }
  }
  return refusal;
}

/** Whether what was last pointed at is ticked; null once the page has replaced it. */
export const checkedNow = () => (held?.element.isConnected ? checkedOf(held) : null);

function announce(control) {
  control.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

export function focusHeld() {
  const control = controlOf(held, "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]");
  control?.focus({ preventScroll: true, focusVisible: true });
  return Boolean(control);
}

/** Focus the field and select what it holds. Returns "type" if the keyboard should now enter the value. */
export function startFilling(value) {
  const field = controlOf(held, FIELDS);
  if (!field || /^(button|submit|reset|file|image)$/.test(field.type)) return "is not a text field";
  if (field.readOnly) return "is read-only";
  field.focus({ preventScroll: true });
  if (tagOf(field) === "input" && PICKERS.test(field.type)) {
    field.value = value;
    announce(field);
    return field.value.toLowerCase() === value.toLowerCase()
      ? "done"
      : `is a ${field.type} field, and refuses that value`;
  }
  if (field.select) field.select();
  else field.ownerDocument.getSelection().selectAllChildren(field);
  return "type";
}

/** Choose in a native select. Returns null if it is none, or else the labels on offer when one is missing. */
export function choose(wanted) {
  const select = controlOf(held, "select");
  if (!select) return null;
  const options = [...select.options].filter((option) => !option.disabled);
  const labelOf = (option) => squeeze(option.label).toLowerCase();
  const chosen = wanted.map(
    (text) =>
      options.find((option) => labelOf(option) === text.toLowerCase()) ??
      options.find((option) => option.value === text) ??
      options.find((option) => labelOf(option).includes(text.toLowerCase())),
  );
  if (chosen.includes(undefined)) return { offered: options.map((option) => option.label) };
  select.focus({ preventScroll: true });
  select.selectedIndex = -1;
  for (const option of chosen) option.selected = true;
  announce(select);
  return {};
}

export function showHeld() {
  (held.face ?? held).element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
}

/** Scroll what was last pointed at, or the nearest scroller around it, or else the page. */
export function scroll(ofHeld, to, by) {
  const scrolls = ({ element, style }) =>
    /auto|scroll/.test(style.overflow) &&
    (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth);
  let sight = ofHeld ? held : null;
  while (sight && !scrolls(sight) && !frameDocumentOf(sight.element)) sight = sight.parent;
  const page = document.scrollingElement ?? document.documentElement;
  if (!ofHeld && page.scrollHeight <= innerHeight) {
    // An app shell keeps the page still and scrolls its main pane.
    const area = ({ view }) => (view[2] - view[0]) * (view[3] - view[1]);
    const panes = [...survey().values()].filter((one) => one.inView && scrolls(one));
    sight = panes.sort((a, b) => area(b) - area(a))[0];
  }
  const scroller = sight ? (frameDocumentOf(sight.element)?.scrollingElement ?? sight.element) : page;
  if (by) scroller.scrollBy({ left: by[0], top: by[1], behavior: "instant" });
  else scroller.scrollTo({ top: { top: 0, bottom: scroller.scrollHeight }[to] ?? to, behavior: "instant" });
}
