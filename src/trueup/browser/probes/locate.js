// From a step's target to the elements that it names, and to what is there instead when it names none.
import { attributeOf, queryAll, shadowOf, tagOf } from "./dom.js";
import { labelsOf, nameOf, roleOf } from "./roles.js";
import { selectorsIn } from "./selectors.js";
import { isCovered, isInside, squeeze, stackAt } from "./sight.js";

const MOST_COVER_TESTS = 60;
const fold = (text) => squeeze(text).normalize("NFKC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();
const says = (actual, wanted, exact) => (exact ? actual === squeeze(wanted) : fold(actual).includes(fold(wanted)));
const placeholderOf = (element) => attributeOf(element, "placeholder") ?? attributeOf(element, "aria-placeholder");

export const BadSelector = class extends Error {};

function byCss(css) {
  try {
    const [first, ...steps] = css.split(">>>");
    const inward = (hosts, step) => hosts.flatMap((host) => [...(shadowOf(host)?.querySelectorAll(step) ?? [])]);
    const all = steps.reduce(inward, queryAll(first));
    // Every frame has a body of its own, so frames count only where the page itself has no match.
    const own = all.filter((element) => Node.prototype.getRootNode.call(element, { composed: true }) === document);
    return new Set(own.length ? own : all);
  } catch {
    throw new BadSelector(css);
  }
}

function byPoint([x, y], sights, found) {
  const [left, top] = [x - scrollX, y - scrollY];
  const allowed = new Set(sights);
  const hit = stackAt(left, top, found).find((sight) => allowed.has(sight));
  const under = sights.filter(({ box }) => box[0] <= left && left < box[2] && box[1] <= top && top < box[3]);
  return hit ? [hit] : under.slice(-1);
}

function byWords(query, sights) {
  const { name, label, placeholder, exact } = query;
  return sights.filter(
    ({ element }) =>
      (name === undefined || says(nameOf(element), name, exact)) &&
      (!label || labelsOf(element).some((text) => says(text, label, exact))) &&
      (!placeholder || says(squeeze(placeholderOf(element) ?? ""), placeholder, exact)),
  );
}

const isTextAlone = (query) =>
  !["role", "label", "placeholder", "testid", "css", "at", "any"].some((key) => key in query);

/**
 * The sights of the visible elements that a target names, in document order.
 * `textLast` applies `nth` before `text`; `closest` keeps whole-text matches, if there are any, over partial ones.
 */
export function locate(query, found, { textLast = false, closest = false, scopes = null } = {}) {
  const within = query.within ? locate(query.within, found, { scopes }) : scopes;
  // A control's words are its label's, so they are found once. One that is not rendered has no role.
  const isLeftOut = (sight) => (isTextAlone(query) && sight.label) || (query.role && sight.undrawn);
  let sights = [...found.values()].filter((sight) => sight.seen && !isLeftOut(sight));
  if (query.any) {
    const ways = query.any.map((way) => locate(way, found, { closest, scopes: within }));
    sights = ways.find((way) => way.length) ?? [];
  } else if (within) {
    const outer = new Set(within.flatMap((sight) => [sight, sight.label ?? sight]));
    sights = sights.filter((sight) => {
      // An element's own text is inside it.
      for (let above = isTextAlone(query) ? sight : sight.parent; above; above = above.parent)
        if (outer.has(above)) return true;
      return false;
    });
  }
  const chosen = query.css && byCss(query.css);
  sights = sights.filter(
    ({ element }) =>
      (!chosen || chosen.has(element)) &&
      (!query.role || roleOf(element) === query.role) &&
      (query.testid === undefined || attributeOf(element, "data-testid") === query.testid),
  );
  sights = byWords(query, sights);
  const byText = (among) => (query.text ? among.filter(({ text }) => says(text, query.text, query.exact)) : among);
  const textWaits = textLast && "nth" in query && !isTextAlone(query);
  if (!textWaits) sights = byText(sights);
  if (isTextAlone(query)) {
    const parents = new Set(sights.map((sight) => sight.parent));
    sights = sights.filter((sight) => !parents.has(sight));
  }
  if (query.at) sights = byPoint(query.at, sights, found);
  if (sights.length <= MOST_COVER_TESTS) sights = sights.filter((sight) => !isCovered(sight, found));
  if ("nth" in query) return byText([sights.at(query.nth)].filter(Boolean));
  const whole = closest ? sights.filter((sight) => isWhole(sight, query)) : [];
  return whole.length ? whole : sights;
}

function isWhole({ element, text }, query) {
  const same = (actual, wanted) => wanted === undefined || fold(actual) === fold(wanted);
  return (
    (query.name === undefined || same(nameOf(element), query.name)) &&
    (!query.label || labelsOf(element).some((label) => same(label, query.label))) &&
    same(text, query.text)
  );
}

/** Returns a function that gives an element's selector. Each root's table is made once. */
export function selectorMaker() {
  const tables = new Map();
  return function selectorOf(element) {
    const root = Node.prototype.getRootNode.call(element);
    if (!tables.has(root)) tables.set(root, selectorsIn(root));
    const host = root === document ? null : (root.host ?? root.defaultView?.frameElement);
    return (host ? `${selectorOf(host)} >>> ` : "") + (tables.get(root).get(element) ?? tagOf(element));
  };
}

/** For a target that matches nothing: `among`, what its other keys match, with the words of each. */
export function instead(query, found) {
  if (query.within && !locate(query.within, found).length) return { noScope: true, among: [] };
  const { name, text, label, placeholder, nth, exact, ...rest } = query;
  if (nth !== undefined) {
    const { nth: _, ...all } = query;
    const one = isTextAlone(query) ? [] : locate({ ...rest, name, label, placeholder, nth }, found);
    const count = locate(all, found).length;
    if (one.length) return { among: [one[0].text] };
    if (count) return { only: count, among: [] };
  }
  const scopes = query.within && locate(query.within, found);
  const inScope = (sight) => !scopes || scopes.some((scope) => isInside(sight, scope));
  const sights = isTextAlone(rest) ? [...found.values()].filter((s) => s.seen && inScope(s)) : locate(rest, found);
  const wordsOf = (sight) => {
    if (name !== undefined && !says(nameOf(sight.element), name, exact)) return nameOf(sight.element);
    if (label) return labelsOf(sight.element)[0];
    if (placeholder) return placeholderOf(sight.element);
    return isTextAlone(rest) && sight.children.some((child) => child.text === sight.text) ? "" : sight.text;
  };
  const words = sights.slice(0, 2000).map((sight) => wordsOf(sight)?.slice(0, 200));
  const chosen = query.css ? [...byCss(query.css)] : [];
  const wanted = name ?? text ?? label;
  const others = name && query.role ? locate({ text: name }, found).map((sight) => roleOf(sight.element)) : [];
  const isWritten = text && fold(document.body?.textContent ?? "").includes(fold(text));
  return {
    among: [...new Set(words.filter(Boolean))],
    hidden: isTextAlone(query) ? Boolean(isWritten) && !scopes && !exact : !wanted && !scopes && chosen.length > 0,
    otherRole: others.length ? (others[0] ?? "plain text") : null,
  };
}
