// A document as it stands, as HTML: with its shadow roots, the rules that scripts added, and the state of its controls.
// What HTML cannot say goes into `data-sealed-` attributes, which restore.js reads.
import { attributesOf, childNodesOf, isAdded, shadowOf, tagOf, typeOf } from "./dom.js";

const VOID = new Set("area base br col embed frame hr img input link meta param source track wbr".split(" "));
const HOLDS_MARKUP = /^(p|h\d|div|span|a|button|li|td|th|label|slot)$/;
const matches = (element, selector) => Element.prototype.matches.call(element, selector);
const escaped = (text, signs = /[&<>"]/g) => text.replace(signs, (sign) => `&#${sign.charCodeAt(0)};`);
const rawCss = (css) => css.replace(/<\/(?=style)/gi, "<\\/");
const rulesOf = (sheet, keeps = () => true) =>
  [...sheet.cssRules]
    .filter(keeps)
    .map((rule) => rule.cssText)
    .join("\n");
/** For each root with adopted sheets, the node at whose end they are written. */
let adoptions = new Map();

/** The text as it was written, unless a script has changed the rules: the browser's own wording loses some values. */
function cssOf(style) {
  if (!style.sheet) return style.textContent;
  if (style.sheet.disabled) return "";
  const written = new CSSStyleSheet();
  written.replaceSync(style.textContent);
  const isUnchanged = rulesOf(written) === rulesOf(style.sheet, (rule) => !(rule instanceof CSSImportRule));
  return isUnchanged ? style.textContent : rulesOf(style.sheet);
}

/** Adopted sheets come after all others. In a filled slot or an element with only text, they change no `:nth-child`. */
function adopt(root) {
  const sheets = root.adoptedStyleSheets.filter((sheet) => !sheet.disabled && !isAdded(sheet));
  if (!sheets.length) return;
  const all = [...root.querySelectorAll("*")];
  const last = all.findLast((one) => matches(one, "style, link[rel~=stylesheet]"));
  const isFilled = (one) => one.textContent || one.assignedNodes?.().length;
  const isLeaf = (one) => HOLDS_MARKUP.test(tagOf(one)) && !one.children.length && isFilled(one) && !shadowOf(one);
  const head = root.head && (!last || root.head.contains(last)) && root.head;
  const css = sheets.map((one) => `@media ${one.media.mediaText || "all"} {\n${rulesOf(one)}\n}`).join("\n");
  adoptions.set(head || all.slice(all.indexOf(last) + 1).find(isLeaf) || root.body || root, css);
}

function pixelsOf(element) {
  const canvas = document.createElement("canvas");
  canvas.width = element.naturalWidth ?? element.width;
  canvas.height = element.naturalHeight ?? element.height;
  try {
    canvas.getContext("2d").drawImage(element, 0, 0);
    return canvas.toDataURL();
  } catch {
    return "data:,"; // It is empty, or drew another host's picture.
  }
}

const slotName = (slot) => `sealed-${[...slot.getRootNode().querySelectorAll("slot")].indexOf(slot)}`;
const isManual = (slot) => slot?.getRootNode().slotAssignment === "manual";

/** The attributes to set, or with null to remove. */
function stateOf(element, tag) {
  const flag = (isSet) => (isSet ? "" : null);
  const state = {};
  if (tag === "input" && /^(checkbox|radio)$/.test(element.type)) {
    Object.assign(state, { checked: flag(element.checked), "data-sealed-mixed": flag(element.indeterminate) });
  } else if (tag === "input" && element.type !== "file" && element.value !== element.defaultValue) {
    state.value = element.type === "password" ? "x".repeat(element.value.length) : element.value;
  }
  if (tag === "option") state.selected = flag(element.selected);
  if (tag === "link" && element.sheet?.disabled) state.disabled = "";
  if (tag === "img" && element.currentSrc) {
    state.src = element.currentSrc.startsWith("blob:") ? pixelsOf(element) : element.currentSrc;
  }
  if (tag === "canvas") {
    const picture = `background: url(${pixelsOf(element)}) 0 0 / 100% 100% no-repeat content-box border-box`;
    state.style = `${element.style.cssText};${picture} ${getComputedStyle(element).backgroundColor}`;
  }
  if (tag === "slot" && isManual(element)) state.name = slotName(element);
  if (isManual(element.assignedSlot)) state.slot = slotName(element.assignedSlot);
  if (matches(element, "dialog:modal")) state["data-sealed-modal"] = "";
  if (matches(element, ":popover-open")) Object.assign(state, { popover: "manual", "data-sealed-popover": "" });
  if (tag.includes("-") && matches(element, ":defined")) state["data-sealed-defined"] = "";
  if (matches(element, ":focus-visible")) state["data-sealed-focus"] = "";
  if (element !== document.scrollingElement && (element.scrollLeft || element.scrollTop > 0)) {
    state["data-sealed-scroll"] = `${element.scrollLeft} ${element.scrollTop}`;
  }
  return state;
}

function childrenOf(node) {
  const own = [...childNodesOf(node)].map(write).join("");
  return adoptions.has(node) ? `${own}<style>${rawCss(adoptions.get(node))}</style>` : own;
}

function contentOf(element, tag) {
  if (tag === "style") return element instanceof SVGElement ? escaped(cssOf(element), /[&<]/g) : rawCss(cssOf(element));
  if (tag === "textarea") return `\n${escaped(element.value)}`;
  if (/^(script|noscript|template)$/.test(tag)) return element.innerHTML;
  const shadow = shadowOf(element);
  if (shadow) adopt(shadow);
  const inner = shadow ? `<template shadowrootmode="open">${childrenOf(shadow)}</template>` : "";
  return (tag === "pre" ? "\n" : "") + inner + childrenOf(element);
}

function write(node) {
  if (typeOf(node) === Node.TEXT_NODE) {
    const text = escaped(node.data);
    return isManual(node.assignedSlot) ? `<span slot="${slotName(node.assignedSlot)}">${text}</span>` : text;
  }
  if (typeOf(node) !== Node.ELEMENT_NODE) return "";
  const tag = tagOf(node);
  const given = Object.fromEntries([...attributesOf(node)].map(({ name, value }) => [name, value]));
  const attributes = Object.entries({ ...given, ...stateOf(node, tag) })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${attributes.join("")}>${VOID.has(tag) ? "" : `${contentOf(node, tag)}</${tag}>`}`;
}

/** Null for a document that is no page, such as a picture in a frame. */
export function markup() {
  if (!/html/.test(document.contentType) || !document.documentElement) return null;
  adoptions = new Map();
  adopt(document);
  const doctype = document.compatMode === "CSS1Compat" ? "<!doctype html>\n" : "";
  return `${doctype}${write(document.documentElement)}`.toWellFormed();
}
