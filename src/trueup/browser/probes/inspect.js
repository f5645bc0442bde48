// The facts about a target's matches that expectations are decided on.
import { attributeOf, attributesOf, childNodesOf, tagOf, typeOf } from "./dom.js";
import { BadSelector, instead, locate, selectorMaker } from "./locate.js";
import { referredBy } from "./roles.js";
import { isInside, squeeze, survey } from "./sight.js";

const MOST_MATCHES = 2000;
const swatch = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

function inSrgb(value) {
  return value.replace(/\b(?:color|lab|lch|oklab|oklch)\([^()]*\)/g, (color) => {
    const [, alpha = 1] = color.match(/\/\s*([\d.e-]+)/) ?? [];
    swatch.fillStyle = color.replace(/\/[^)]*/, "");
    swatch.fillRect(0, 0, 1, 1);
    return `rgba(${swatch.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")}, ${alpha})`;
  });
}

export const pageBox = ([left, top, right, bottom]) => [left + scrollX, top + scrollY, right - left, bottom - top];

export function focusedElement() {
  let element = document.activeElement;
  for (let inner = element; inner; inner = (inner.shadowRoot ?? inner.contentDocument)?.activeElement) element = inner;
  return element;
}

/** The control that an element stands for: itself, its label's, or the only one inside it. */
export function controlOf(sight, selector) {
  const { element } = sight;
  const inside = Element.prototype.querySelectorAll.call(element, selector);
  const labelled = Element.prototype.closest.call(element, "label")?.control;
  const own = Element.prototype.closest.call(element, selector);
  return own ?? (labelled?.matches(selector) ? labelled : null) ?? (inside.length === 1 ? inside[0] : null);
}

export function checkedOf(sight) {
  const control = controlOf(sight, "input[type=checkbox], input[type=radio], [aria-checked], [aria-pressed]");
  if (!control) return null;
  if (tagOf(control) === "input") return control.checked;
  return (attributeOf(control, "aria-checked") ?? attributeOf(control, "aria-pressed")) === "true";
}

export const isEnabled = ({ element }) =>
  !Element.prototype.closest.call(element, ":disabled:not(fieldset), [aria-disabled=true]");

function expandedOf(sight) {
  const control = controlOf(sight, "[aria-expanded], details");
  if (!control) return null;
  return tagOf(control) === "details" ? control.open : attributeOf(control, "aria-expanded") === "true";
}

function selectedOf(sight) {
  const control = controlOf(sight, "[aria-selected], [aria-current]");
  const state = control && (attributeOf(control, "aria-selected") ?? attributeOf(control, "aria-current"));
  return control ? state !== "false" : Boolean(checkedOf(sight));
}

function valuesOf(sight) {
  const control = controlOf(sight, "input, select, textarea, progress, meter, output, [aria-valuenow]");
  if (!control) return sight.element.isContentEditable ? [sight.text] : null;
  const own = String(control.value ?? attributeOf(control, "aria-valuenow"));
  return [own, ...[...(control.selectedOptions ?? [])].map((option) => option.label)];
}

function transformOf(sight) {
  let matrix = new DOMMatrix();
  for (let { style, parent, element } = sight; ; { style, parent, element } = parent) {
    const [x = "0", y = "0"] = style.translate === "none" ? [] : style.translate.split(" ");
    const pixels = (length, size) => Number.parseFloat(length) * (length.endsWith("%") ? size / 100 : 1) || 0;
    const [wide, tall = wide] = style.scale === "none" ? [1] : style.scale.split(" ").map(Number);
    const own = new DOMMatrix()
      .translate(pixels(x, element.offsetWidth), pixels(y, element.offsetHeight))
      .rotate(/^\S+deg$/.test(style.rotate) ? Number.parseFloat(style.rotate) : 0)
      .scale(wide, tall)
      .multiply(new DOMMatrix(style.transform));
    matrix = own.multiply(matrix);
    if (!parent) break;
  }
  const { a, b, e, f } = matrix;
  return { scale: Math.hypot(a, b), rotate: (Math.atan2(b, a) * 180) / Math.PI, x: e, y: f };
}

function tracksOf({ style }) {
  if (!style.display.endsWith("grid")) return [];
  return style.gridTemplateColumns.replace(/\[[^\]]*\]/g, "").match(/[\d.]+(?=px)/g) ?? [];
}

/** How many columns have their middle under the element, in the grid above it that has the most. */
function spansOf(sight) {
  let grid = null;
  for (let above = sight.parent; above; above = above.parent)
    if (tracksOf(above).length > (grid ? tracksOf(grid).length : 0)) grid = above;
  if (!grid) return 0;
  const gap = Number.parseFloat(grid.style.columnGap) || 0;
  let left = grid.box[0] + grid.element.clientLeft + Number.parseFloat(grid.style.paddingLeft);
  return tracksOf(grid).filter((width) => {
    const middle = left + width / 2;
    left += Number(width) + gap;
    return sight.box[0] <= middle && middle <= sight.box[2];
  }).length;
}

/** Tags, text and where links lead. Classes and states are left out, as they mark the current page. */
function markupOf(node) {
  if (typeOf(node) === Node.TEXT_NODE) return squeeze(node.data);
  if (typeOf(node) !== Node.ELEMENT_NODE) return "";
  const address = ["href", "src"].map((name) => attributeOf(node, name)).find(Boolean);
  const place = address && (address.startsWith("#") ? address : URL.parse(address, node.baseURI)?.pathname);
  return `<${tagOf(node)}${place ? ` ${place}` : ""}>${[...childNodesOf(node)].map(markupOf).join("")}</>`;
}

const FACTS = {
  value: valuesOf,
  checked: checkedOf,
  selected: selectedOf,
  expanded: expandedOf,
  enabled: isEnabled,
  transform: transformOf,
  spans: spansOf,
  tracks: (sight) => tracksOf(sight).length,
  in_view: (sight) => sight.inView,
  markup: (sight) => markupOf(sight.element),
  cells: (sight) => sight.children.filter((child) => child.seen).map((child) => child.text),
  focused: (sight, _, found) => isInside(found.get(focusedElement()), sight),
  attribute: ({ element }) => Object.fromEntries([...attributesOf(element)].map(({ name, value }) => [name, value])),
  description: ({ element }, _, found) =>
    ["aria-describedby", "aria-errormessage"]
      .flatMap((name) => referredBy(element, name))
      .map((other) => found.get(other)?.text ?? "")
      .join(" "),
  style({ element, face }, { style, pseudo = null }, _, { testid }) {
    const computed = getComputedStyle(testid && face ? face.element : element, pseudo);
    const root = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const values = Object.keys(style).map((name) => [name, inSrgb(computed.getPropertyValue(name).trim())]);
    return { values: Object.fromEntries(values), em: Number.parseFloat(computed.fontSize), rem: root };
  },
};

function lookAt({ query, facts = [], closest = false, ...details }, found, selectorOf) {
  const sights = locate(query, found, { textLast: true, closest });
  const matches = sights.slice(0, MOST_MATCHES).map((sight) => ({
    selector: selectorOf(sight.element),
    box: pageBox((sight.face ?? sight).box),
    text: sight.text,
    ...Object.fromEntries(facts.map((name) => [name, FACTS[name](sight, details, found, query)])),
  }));
  return { count: sights.length, matches, instead: sights.length ? null : instead(query, found) };
}

/** One answer for each question, all of the same moment. */
export function look(questions) {
  const [found, selectorOf] = [survey(), selectorMaker()];
  try {
    return questions.map((question) => lookAt(question, found, selectorOf));
  } catch (error) {
    if (error instanceof BadSelector) return { badSelector: error.message };
    throw error;
  }
}

/** The title, the rendered elements and their own words, each with its place. */
export function content() {
  const selectorOf = selectorMaker();
  const parts = [...survey().keys()].flatMap((element) => {
    const texts = [...childNodesOf(element)].filter((node) => typeOf(node) === Node.TEXT_NODE);
    const own = [attributeOf(element, "src") ?? tagOf(element), ...texts.map((node) => squeeze(node.data))];
    return own.filter(Boolean).map((what) => [selectorOf(element), what]);
  });
  return [["title", document.title], ...parts];
}

export function page() {
  const read = (area) => {
    try {
      return Object.fromEntries(
        Array.from({ length: area().length }, (_, i) => [area().key(i), area().getItem(area().key(i))]),
      );
    } catch {
      return {};
    }
  };
  return {
    url: location.href,
    title: document.title,
    local: read(() => localStorage),
    session: read(() => sessionStorage),
  };
}

/** Where the focus is. `null` when it has left the page's content, as it may from a native modal dialog. */
export function focus() {
  const element = focusedElement();
  return element && element !== document.body ? selectorMaker()(element) : null;
}

export const isModal = () => Boolean(document.querySelector("dialog:modal"));
export const focusables = () =>
  document.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex]").length;
