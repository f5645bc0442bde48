// Whether links, buttons and fields look different under the pointer and with the keyboard's focus.
import { attributeOf, isRendered, parentOf, queryAll, rectOf, roots, tagOf, typeOf } from "./dom.js";
import { selectorOf } from "./facts.js";

const PRESSED = "a[href], button, summary, [role=button], [role=tab], input[type=submit], input[type=button]";
const FIELDS = "input:not([type=hidden]), select, textarea";
const LOOKS = [
  ..."color background-color background-image background-position background-size opacity".split(" "),
  ..."transform translate scale rotate filter font-weight text-shadow fill stroke width height".split(" "),
  ..."visibility display inset padding letter-spacing border-radius clip-path animation-name".split(" "),
];
const LINES = ["outline", "border-top", "border-right", "border-bottom", "border-left"];
const UNDRAWN_LINE = /\b(none|0px)\b|rgba\([^)]*, 0\)/;
const UNDRAWN_SHADOW = /^none|^rgba\([^)]*, 0\)|\) 0px 0px 0px 0px/;
const MOST_INSIDE = 16;
const HOVER = /(?<!\\):hover(?![\w-])/g;
const AS_IF_HOVERED = "data-trueup-hover";
const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
const isElement = (node) => node && typeOf(node) === Node.ELEMENT_NODE;

function styleText(style) {
  const value = (name) => style.getPropertyValue(name);
  // A line or shadow that is not drawn can change all it likes.
  const lines = LINES.map(value).map((line) => (UNDRAWN_LINE.test(line) ? "" : line));
  const shadows = style.boxShadow.split(/, (?=[a-z])/).filter((shadow) => !UNDRAWN_SHADOW.test(shadow));
  const underline = style.textDecorationLine === "none" ? "" : style.textDecoration + style.textUnderlineOffset;
  return [...LOOKS.map(value), ...lines, ...shadows, underline].join();
}

function finishTransitions(root) {
  for (const animation of root.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }
}

function stylesOf(element) {
  const pseudos = ["::before", "::after"].map((name) => getComputedStyle(element, name));
  return [getComputedStyle(element), ...pseudos.filter((pseudo) => pseudo.content !== "none")];
}

function ownLookOf(control) {
  finishTransitions(control);
  return styleText(getComputedStyle(control));
}

/** How a control looks, with what is in it and what is around it. */
function wholeLookOf(control) {
  finishTransitions(control.getRootNode());
  const parent = parentOf(control);
  const near = [parent, parent && parentOf(parent), control.nextElementSibling, ...(control.labels ?? [])];
  const inside = [...control.querySelectorAll("*")].slice(0, MOST_INSIDE);
  return [control, ...inside, ...near].filter(isElement).flatMap(stylesOf).map(styleText).join("|");
}

/** Whether it looks different between `enter` and `leave`. Most show that on themselves, which is quick to see. */
function changes(control, enter, leave) {
  return [ownLookOf, wholeLookOf].some((lookOf) => {
    const resting = lookOf(control);
    enter();
    const entered = lookOf(control);
    leave();
    return entered !== resting;
  });
}

function* lineageOf(element) {
  for (let node = element; node; node = parentOf(node) ?? node.host) {
    if (isElement(node)) yield node;
  }
}

/** Controls of one kind are styled by the same rules. One with no class takes its rules from where it stands. */
function kindOf(control) {
  const names = [];
  for (const element of lineageOf(control)) {
    names.push(tagOf(element), attributeOf(element, "class"));
    if (names.at(-1)) break;
  }
  return [...names, attributeOf(control, "style")].join();
}

/** One control of each kind, with how many there are of it, the most common first. */
function kindsOf(controls, most) {
  const kinds = new Map();
  for (const control of controls) {
    if (control.ownerDocument !== document || control.matches(":disabled, [aria-disabled=true]")) continue;
    if (!isRendered(control, { visibilityProperty: true, opacityProperty: true })) continue;
    const { x, y, width, height } = rectOf(control);
    if (width < 8 || height < 8 || x < 0 || x >= innerWidth || y + scrollY < 0) continue;
    const kind = kindOf(control);
    if (!kinds.has(kind)) kinds.set(kind, { control, boxes: [] });
    kinds.get(kind).boxes.push([x + scrollX, y + scrollY, width, height]);
  }
  return [...kinds.values()].sort((a, b) => b.boxes.length - a.boxes.length).slice(0, most);
}

const report = ({ control, boxes }) => ({ selector: selectorOf(control), boxes });

/** The kinds of control that show nothing when they take the focus. */
export function unmovedByFocus(most) {
  const before = document.activeElement;
  before?.blur?.();
  const tabbed = queryAll(`${PRESSED}, ${FIELDS}`).filter((control) => control.tabIndex >= 0);
  const unmoved = kindsOf(tabbed, most).filter(({ control }) => {
    let tookIt = false;
    const focus = () => {
      control.focus({ preventScroll: true, focusVisible: true });
      tookIt = control.matches(":focus");
    };
    return !changes(control, focus, () => control.blur()) && tookIt;
  });
  before?.focus?.({ preventScroll: true });
  return unmoved.map(report);
}

function* hoverRulesIn(holder) {
  let rules = [];
  try {
    rules = holder?.cssRules ?? [];
  } catch {
    // A sheet from another origin cannot be read, so its controls are left to the real pointer.
  }
  for (const rule of rules) {
    if (rule.selectorText?.includes(":hover")) yield rule;
    yield* hoverRulesIn(rule.styleSheet ?? rule);
  }
}

/** Let an attribute stand in for :hover in all style sheets, at the same specificity. Returns what undoes that. */
function widenHoverRules() {
  const sheets = new Set(roots().flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]));
  const written = [...sheets].flatMap((sheet) => [...hoverRulesIn(sheet)]).map((rule) => [rule, rule.selectorText]);
  for (const [rule, selector] of written) rule.selectorText = selector.replace(HOVER, `[${AS_IF_HOVERED}]`);
  return () => {
    for (const [rule, selector] of written) rule.selectorText = selector;
  };
}

function hasHoverStyle(control) {
  const mark = (on) => () => {
    for (const one of lineageOf(control)) Element.prototype.toggleAttribute.call(one, AS_IF_HOVERED, on);
  };
  return changes(control, mark(true), mark(false));
}

// The browser paints the hover of an unstyled button itself, with no change of style.
const isNative = (control) => /^2px outset/.test(getComputedStyle(control).borderTop);
// The current page's link has no need to react.
const isCurrent = (control) => control.closest("[aria-current], [aria-selected=true], .active, .selected, .current");
const isWorded = (control) => (control.value || control.textContent).trim();

let unstyled = [];
let aimed = null;
let scrolledTo = [0, 0];

/** The kinds of control that the style sheets give no hover. A script still may, which only the pointer can tell. */
export function withoutHoverStyle(most) {
  const meant = queryAll(PRESSED).filter((control) => !isCurrent(control) && isWorded(control));
  const kinds = kindsOf(meant, most).filter(({ control }) => !isNative(control));
  const restore = widenHoverRules();
  unstyled = kinds.filter(({ control }) => !hasHoverStyle(control));
  restore();
  finishTransitions(document);
  for (const kind of unstyled) kind.resting = wholeLookOf(kind.control);
  scrolledTo = [scrollX, scrollY];
  return unstyled.map(report);
}

/** Bring on screen the first of them, from this index on, that nothing covers. Returns its index and its centre. */
export function aimFrom(start) {
  for (let index = start; index < unstyled.length; index++) {
    aimed = unstyled[index];
    const { control } = aimed;
    const { top, bottom } = rectOf(control);
    if (top < 0 || bottom > innerHeight) control.scrollIntoView({ block: "center", behavior: "instant" });
    const rect = control.getClientRects()[0];
    const point = rect && [rect.x + rect.width / 2, rect.y + rect.height / 2];
    if (point && control.contains(control.getRootNode().elementFromPoint(...point))) return [index, point];
  }
  return null;
}

/** Whether the control aimed at stays as it was. Null if the pointer is not on it after all. */
export async function isUnmovedByPointer() {
  const { control, resting } = aimed;
  // A script may take until the next frame to restyle it.
  if (wholeLookOf(control) === resting) await frame();
  // With no doctype, a bare :hover matches links alone.
  return control.matches(`${CSS.escape(tagOf(control))}:hover`) ? wholeLookOf(control) === resting : null;
}

export function scrollBack() {
  scrollTo({ left: scrolledTo[0], top: scrolledTo[1], behavior: "instant" });
}
