// Safe ways through the DOM. An input named "children" shadows that property of its form even in an
// isolated world, so anything that may be a form is read through the prototypes.

const getter = (type, name) => {
  const { get } = Object.getOwnPropertyDescriptor(type.prototype, name);
  return (node) => get.call(node);
};

export const typeOf = getter(Node, "nodeType");
export const childNodesOf = getter(Node, "childNodes");
export const parentOf = getter(Node, "parentNode");
export const tagOf = getter(Element, "localName");
export const attributesOf = getter(Element, "attributes");
export const classesOf = getter(Element, "classList");
export const shadowOf = getter(Element, "shadowRoot");
export const attributeOf = (element, name) => Element.prototype.getAttribute.call(element, name);
export const rectOf = (element) => Element.prototype.getBoundingClientRect.call(element);
export const isRendered = (element, options) => Element.prototype.checkVisibility.call(element, options);

export function frameDocumentOf(element) {
  const isFrame = ["iframe", "frame", "object"].includes(tagOf(element));
  return isFrame && element.contentDocument?.body ? element.contentDocument : null;
}

/** The document, and every shadow root and frame that can be reached from it. */
export function roots() {
  const found = [document];
  for (const root of found) {
    for (const element of root.querySelectorAll("*")) {
      const inner = shadowOf(element) ?? frameDocumentOf(element);
      if (inner) found.push(inner);
    }
  }
  return found;
}

export function queryAll(selector) {
  return roots().flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** The children that are drawn, through shadow roots and slots. */
export function drawnChildrenOf(element) {
  const shadow = shadowOf(element);
  if (shadow) return shadow.childNodes;
  const assigned = tagOf(element) === "slot" ? element.assignedNodes?.() : null;
  return assigned?.length ? assigned : childNodesOf(element);
}

/** An empty layer ends each sheet that we add, which marks it in every JavaScript world. */
const ADDED = "trueup-added";
export const isAdded = ({ cssRules }) => cssRules[cssRules.length - 1]?.nameList?.[0] === ADDED;

/** Add a style sheet everywhere with no change to the DOM. Returns what takes it away again. */
export function addStyle(css) {
  const added = roots().map((root) => {
    const sheet = new (root.ownerDocument ?? root).defaultView.CSSStyleSheet();
    sheet.replaceSync(`${css}\n@layer ${ADDED};`);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    return [root, sheet];
  });
  return () => {
    for (const [root, sheet] of added) {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    }
  };
}

export function scrollPosition() {
  return [scrollX, scrollY];
}

export function scrollSize() {
  const scroller = document.scrollingElement ?? document.documentElement;
  return [Math.max(scroller?.scrollWidth ?? 0, innerWidth), Math.max(scroller?.scrollHeight ?? 0, innerHeight)];
}

const hasNoBox = (element) => getComputedStyle(element).display === "contents";

function contentRectOf(element) {
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

/** Page boxes of the visible elements that a selector matches; null if it is no selector. */
export function boxesOf(selector) {
  let elements;
  try {
    const [first, ...steps] = selector.split(">>>");
    elements = queryAll(first);
    for (const step of steps) {
      elements = elements.flatMap((host) => [...(shadowOf(host)?.querySelectorAll(step) ?? [])]);
    }
  } catch {
    return null;
  }
  return elements
    .filter((element) => hasNoBox(element) || isRendered(element, { visibilityProperty: true }))
    .map((element) => (hasNoBox(element) ? contentRectOf(element) : rectOf(element)))
    .filter((rect) => rect.width > 0 && rect.height > 0)
    .map((rect) => [rect.x + scrollX, rect.y + scrollY, rect.width, rect.height]);
}
