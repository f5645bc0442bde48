// Which font families are really there. `document.fonts.check` says yes to any name, so text is measured instead.
import { roots } from "./dom.js";
import { isSupplied } from "./pack.js";

const unquoted = (family) => family.replace(/^["']|["']$/g, "");

function draws(owner, family, sample) {
  const ruler = owner.createElementNS("http://www.w3.org/1999/xhtml", "canvas").getContext("2d");
  const widthIn = (stack) => {
    ruler.font = `40px ${stack}`;
    return ruler.measureText(sample).width;
  };
  return ["monospace", "serif"].some((last) => widthIn(`"${CSS.escape(family)}", ${last}`) !== widthIn(last));
}

/** The page's own families that text has asked for, and whether any file of each has loaded. */
export function webFonts() {
  const found = new Map();
  for (const face of roots().flatMap((root) => [...(root.fonts ?? [])])) {
    const family = unquoted(face.family);
    if (face.status === "unloaded" || (face.status === "loaded" && isSupplied(family))) continue;
    found.set(family, found.get(family) || face.status === "loaded");
  }
  return Object.fromEntries(found);
}

/** `samples` gives some of the text that asks for each family. */
export function survey(samples) {
  const documents = roots().filter((root) => root.fonts);
  const faces = documents.flatMap((one) => [...one.fonts]);
  const named = (status) => faces.filter((face) => face.status === status).map((face) => unquoted(face.family));
  const loaded = new Set(named("loaded").map((family) => family.toLowerCase()));
  const isLoaded = (family) => loaded.has(family.toLowerCase());
  return {
    failed: [...named("error"), ...named("loading")].filter((family) => !isLoaded(family)),
    absent: Object.keys(samples).filter((family) => !isLoaded(family) && !draws(document, family, samples[family])),
  };
}
