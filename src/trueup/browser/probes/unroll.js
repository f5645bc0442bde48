// Pages that show their content through the window: app shells, fixed backdrops and virtual lists. They are shot in a
// window as tall as that content, while all that is sized by the window keeps the size that a visitor sees.
import { addStyle, drawnChildrenOf, isRendered, queryAll, rectOf, roots, scrollSize, tagOf, typeOf } from "./dom.js";

const PANEL_HEIGHT = 0.4; // Of the screen. A shorter scroller is a widget, such as a list box or a code sample.
const SHELL_HEIGHT = 0.75; // Of the screen. So tall a panel is sized by the window, if only through a script.
const PAGE_SLACK = 0.15; // Of the screen. A shell's own page may scroll this far, by a margin or a bar above it.
const BACKDROP_AREA = 0.9; // Of the screen.
const BACKDROP_Z = 1; // Scrims and toast layers lie higher.
const BY_WINDOW = /height|orientation|aspect-ratio/;
const LENGTHS = `height min-height max-height width min-width max-width top bottom font-size line-height flex-basis
  padding-top padding-right padding-bottom padding-left margin-top margin-right margin-bottom margin-left row-gap
  column-gap grid-template-rows grid-auto-rows transform translate background-size`.split(/\s+/);

const overflowOf = (element) => element.scrollHeight - element.clientHeight;
const pageOverflow = () => scrollSize()[1] - innerHeight;
const openDialogs = () =>
  queryAll(":modal, [aria-modal=true]").filter((one) =>
    isRendered(one, { visibilityProperty: true, opacityProperty: true }),
  );
let state = null;

/** The tall scrollers of a page that does not scroll itself, the one that hides most first. */
export function panels() {
  if (pageOverflow() > innerHeight * PAGE_SLACK) return [];
  const isPanel = (element) =>
    element.clientHeight >= innerHeight * PANEL_HEIGHT &&
    overflowOf(element) > 1 &&
    tagOf(element) !== "html" &&
    !/^(textarea|select)$/.test(tagOf(element)) &&
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    (tagOf(element) !== "body" || getComputedStyle(element.parentNode).overflow !== "visible") &&
    isRendered(element, { visibilityProperty: true, opacityProperty: true }) &&
    rectOf(element).right > 1 &&
    rectOf(element).left < innerWidth - 1;
  // What lies behind a modal dialog cannot be scrolled.
  const isInReach = (element) => !openDialogs().length || openDialogs().some((dialog) => dialog.contains(element));
  return queryAll("*")
    .filter((element) => isPanel(element) && isInReach(element))
    .sort((a, b) => overflowOf(b) - overflowOf(a));
}

function isBackdrop(style, width, height) {
  const isSeen = style.display !== "none" && style.visibility === "visible" && style.opacity > 0.02;
  const isLow = style.zIndex === "auto" || style.zIndex <= BACKDROP_Z;
  return style.position === "fixed" && isSeen && isLow && width * height >= innerWidth * innerHeight * BACKDROP_AREA;
}

const hasFixedBackground = (style) => style.backgroundAttachment.includes("fixed") && style.backgroundImage !== "none";

function hasBackdrop() {
  const holders = document.querySelectorAll("html, body, body > *, body > * > *");
  const pseudos = [...holders]
    .slice(0, 50)
    .flatMap((element) => ["::before", "::after"].map((name) => getComputedStyle(element, name)))
    .filter((pseudo) => pseudo.position === "fixed" && pseudo.content !== "none");
  return (
    pseudos.some((pseudo) => isBackdrop(pseudo, Number.parseFloat(pseudo.width), Number.parseFloat(pseudo.height))) ||
    queryAll("*").some((element) => {
      const style = getComputedStyle(element);
      if (hasFixedBackground(style)) return element === document.body || rectOf(element).bottom + scrollY > innerHeight;
      if (style.position !== "fixed") return false;
      return isBackdrop(style, rectOf(element).width, rectOf(element).height) && !element.textContent?.trim();
    })
  );
}

/** Set by the sweep, when it saw rows that exist only while they are in view. */
export const sweep = { sawVirtualList: false };

/** Whether a plain shot would leave out something that a visitor sees on scrolling. */
export function isNeeded() {
  if (panels().length) return true;
  if (pageOverflow() <= 1 || openDialogs().length) return false;
  return sweep.sawVirtualList || hasBackdrop();
}

/** What scrolls with these elements' content, parents first. */
function contentOf(tops) {
  const found = new Set(tops);
  for (const element of found) {
    for (const child of drawnChildrenOf(element)) {
      if (typeOf(child) !== Node.ELEMENT_NODE) continue;
      const style = getComputedStyle(child);
      if (style.display !== "none" && style.position !== "fixed") found.add(child);
    }
  }
  return [...found];
}

/** Computed values, in which `vh` has become pixels and `auto` and percentages still stand. */
function lengthsOf(element) {
  const values = Element.prototype.computedStyleMap.call(element);
  return LENGTHS.map((name) => String(values.get(name)));
}

function pin(element, values) {
  const animation = Element.prototype.animate.call(element, [values, values], { fill: "both" });
  animation.persist();
  state.undo.push(() => animation.cancel());
}

/** Keep media queries on the window's height and shape as they are now. */
function freezeQueries(holder) {
  const query = holder?.media?.mediaText;
  if (query && BY_WINDOW.test(query)) {
    holder.media.mediaText = matchMedia(query).matches ? "all" : "not all";
    state.undo.push(() => Object.assign(holder.media, { mediaText: query }));
  }
  try {
    for (const rule of holder?.cssRules ?? []) freezeQueries(rule.styleSheet ?? rule);
  } catch {
    // A sheet from another origin cannot be read.
  }
}

/** Menus close on resize and scroll events, so `seed.js` holds those back. */
const mute = (isMuted) => dispatchEvent(new Event(isMuted ? "trueup:mute" : "trueup:unmute"));

/** Note the page as a visitor has it. Says whether its scripts must draw more rows. */
export function begin() {
  const scrollers = panels();
  const content = contentOf(scrollers.length ? scrollers : [document.documentElement]).filter(
    (element) => !scrollers.includes(element),
  );
  state = {
    scrollers,
    shellHeight: scrollers[0]?.clientHeight >= innerHeight * SHELL_HEIGHT ? scrollers[0].clientHeight : null,
    undo: [addStyle("@layer { *, ::before, ::after { transition: none !important } }")],
    places: [document.scrollingElement, ...scrollers].filter(Boolean).map((element) => [element, element.scrollTop]),
    sizes: content.map((element) => {
      const { height, top, position } = getComputedStyle(element);
      return { element, lengths: lengthsOf(element), box: rectOf(element), height, top, position };
    }),
  };
  for (const root of roots())
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) freezeQueries(sheet);
  mute(!sweep.sawVirtualList);
  for (const element of content) {
    const isSection = tagOf(element) !== "html" && tagOf(element) !== "body";
    if (isSection && hasFixedBackground(getComputedStyle(element))) pin(element, { backgroundAttachment: "scroll" });
  }
  return sweep.sawVirtualList;
}

/** How many pixels each scroller hides, or the page itself if it has none. */
export function hidden() {
  return state.scrollers.length ? state.scrollers.map(overflowOf) : [pageOverflow()];
}

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** After the window has grown, give back their sizes to the parts of the content that grew with it. */
export function keepSizes() {
  if (state.shellHeight === state.scrollers[0]?.clientHeight) {
    mute(false);
    dispatchEvent(new Event("resize"));
  }
  const sizes = state.sizes.filter(({ element }) => element.isConnected);
  const grown = sizes.map(({ element, lengths }) => {
    const now = lengthsOf(element);
    return LENGTHS.flatMap((name, at) => (now[at] === lengths[at] ? [] : [[camelCase(name), lengths[at]]]));
  });
  sizes.forEach(({ element }, index) => {
    // A virtual list moves its own rows.
    const values = grown[index].filter(([name]) => !sweep.sawVirtualList || /height/i.test(name));
    if (values.length) pin(element, Object.fromEntries(values));
  });
  for (const { element, lengths, box, height, top, position } of sizes) {
    const isPlaced = position === "absolute" && !sweep.sawVirtualList;
    if (!isPlaced && !lengths.slice(0, 3).some((length) => length.includes("%"))) continue;
    if (Math.abs(rectOf(element).height - box.height) > 0.5) pin(element, { height, minHeight: 0, maxHeight: "none" });
    if (isPlaced && getComputedStyle(element).top !== top) pin(element, { top, bottom: "auto", height });
  }
  if (sweep.sawVirtualList) announceScroll();
}

function announceScroll() {
  for (const target of [document, ...state.scrollers]) {
    target.dispatchEvent(new Event("scroll", { bubbles: target === document }));
  }
}

/** Once the window has its own height again. */
export async function end() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  for (const [element, top] of state.places) element.scrollTo({ top, behavior: "instant" });
  if (sweep.sawVirtualList) announceScroll();
  await frame();
  const [allowTransitions, ...others] = state.undo;
  for (const step of others) step();
  await frame();
  allowTransitions();
  mute(false);
  state = null;
}
