// The font pack as web fonts, for a browser that takes no fontconfig file. A generic family cannot be given a web
// font, so each is swapped for the same name in quotes, which can.
import { roots } from "./dom.js";

/** The id of the animations that hold a font in place, which are no motion of the page. */
export const FONT_PIN = "trueup-font";
const GENERIC = /(^|, )(serif|sans-serif|monospace|cursive|fantasy|system-ui)(?=,|$)/g;
const unquoted = (family) =>
  family
    .trim()
    .replace(/^["']|["']$/g, "")
    .toLowerCase();
const documents = () => roots().filter((root) => root.fonts);
const supplied = new Map();

/** Names of the pack that were handed over as web fonts, and so are not the page's own. */
export const isSupplied = (family) => supplied.has(unquoted(family));

function quoteGenerics(element, pseudoElement, known) {
  const style = getComputedStyle(element, pseudoElement);
  if (pseudoElement && style.content === "none") return "";
  const stack = style.fontFamily;
  let fontFamily = stack.replace(GENERIC, '$1"$2"');
  if (!fontFamily.split(",").some((name) => known.has(unquoted(name)))) fontFamily += ', "serif"';
  // The root's default font has a family's name, and yet is a generic one.
  if (fontFamily !== stack || (element === element.ownerDocument.documentElement && !supplied.size)) {
    // Bare `monospace` has a smaller default size, which must stay.
    const values = stack === "monospace" ? { fontFamily, fontSize: style.fontSize } : { fontFamily };
    Element.prototype.animate.call(element, [values, values], { id: FONT_PIN, fill: "both", pseudoElement }).persist();
  }
  return fontFamily;
}

/** Of the pack's `names`, those that the page's text needs and has not been given yet. */
export function wanted(names) {
  const known = new Set(names);
  const faces = documents().flatMap((one) => [...one.fonts]);
  const own = new Set(faces.filter((face) => face.status !== "error").map((face) => unquoted(face.family)));
  const stacks = new Set();
  for (const root of roots()) {
    for (const element of root.querySelectorAll("*")) {
      for (const pseudo of [null, "::before", "::after"]) stacks.add(quoteGenerics(element, pseudo, known));
    }
  }
  const firsts = [...stacks].map((stack) =>
    stack
      .split(",")
      .map(unquoted)
      .find((name) => known.has(name) && (supplied.has(name) || !own.has(name))),
  );
  for (const name of supplied.keys()) install(name);
  return [...new Set(firsts)].filter((name) => name && !supplied.has(name));
}

function install(name) {
  const { faces, holders } = supplied.get(name);
  for (const one of documents().filter((one) => !holders.has(one))) {
    holders.add(one);
    for (const { bytes, descriptors } of faces) {
      one.fonts.add(new one.defaultView.FontFace(name, bytes, descriptors));
    }
  }
}

/** Fonts made from bytes need no request, so no content security policy can stop them. */
export function supply(name, files) {
  const faces = files.map(({ data, ...descriptors }) => {
    const text = atob(data);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return { bytes, descriptors };
  });
  supplied.set(name, { faces, holders: new WeakSet() });
  install(name);
}
