// Glyphs of icon fonts, which are pictures and not words: ligatures such as "home", and private-use characters.
import { rectOf, roots } from "./dom.js";

const WIDEST_ICON = 1.6; // In em.
const JOINED = 0.35; // Kerning and "ffi" change a word's width by under a fifth; an icon takes the place of all letters.
const SIZE = 100;
const NAME = /^[a-z0-9][a-z0-9_-]+$/i;
const PRIVATE_USE = /^\p{Co}+$/u;
const unquoted = (family) =>
  family
    .trim()
    .replace(/^["']|["']$/g, "")
    .toLowerCase();

/** Tests for the fonts that the page has loaded by now. */
export function iconFinder() {
  const faces = roots().flatMap((root) => [...(root.fonts ?? [])]);
  const loaded = new Set(faces.filter((face) => face.status === "loaded").map((face) => unquoted(face.family)));
  const rulers = new Map();
  const known = new Map();

  function emsOf(text, style, owner) {
    if (!rulers.has(owner)) {
      rulers.set(owner, owner.createElementNS("http://www.w3.org/1999/xhtml", "canvas").getContext("2d"));
    }
    const ruler = rulers.get(owner);
    ruler.font = `${style.fontWeight} ${SIZE}px ${style.fontFamily}`;
    return ruler.measureText(text).width / SIZE;
  }

  function isLigature(word, style, owner) {
    const key = `${style.fontFamily}|${word}`;
    if (!known.has(key)) {
      const joined = emsOf(word, style, owner);
      const apart = [...word].reduce((sum, letter) => sum + emsOf(letter, style, owner), 0);
      known.set(key, joined <= WIDEST_ICON && Math.abs(joined - apart) > JOINED * Math.max(joined, apart));
    }
    return known.get(key);
  }

  function isIcon(word, width, style, owner) {
    if (!loaded.size) return false;
    if (PRIVATE_USE.test(word)) return true;
    if (!NAME.test(word) || width > WIDEST_ICON * Number.parseFloat(style.fontSize)) return false;
    return loaded.has(unquoted(style.fontFamily.split(",")[0])) && isLigature(word, style, owner);
  }

  /** A pseudo-element has no box to ask for, so its icon is placed beside the content, or in the middle with none. */
  function pseudoIcons(element) {
    return (loaded.size ? ["::before", "::after"] : []).flatMap((name) => {
      const style = getComputedStyle(element, name);
      const word = style.content.match(/^"([^"]+)"/)?.[1].trim();
      if (!word || style.display === "none" || !isIcon(word, 0, style, element.ownerDocument)) return [];
      const size = Number.parseFloat(style.fontSize);
      const width = emsOf(word, style, element.ownerDocument) * size;
      const range = element.ownerDocument.createRange();
      range.selectNodeContents(element);
      const content = [...range.getClientRects()].filter((rect) => rect.width).at(name === "::before" ? 0 : -1);
      if (content && style.position === "absolute") return [];
      const beside = content ?? rectOf(element);
      const space = (side) =>
        [style[`margin${side}`], style[`padding${side}`], getComputedStyle(element).columnGap]
          .map((length) => Number.parseFloat(length) || 0)
          .reduce((sum, length) => sum + length);
      let x = beside.x + (beside.width - width) / 2;
      if (content) x = name === "::before" ? content.x - space("Right") - width : content.right + space("Left");
      return [[word, { x, y: beside.y + (beside.height - size) / 2, width, height: size }]];
    });
  }

  return { isIcon, pseudoIcons };
}
