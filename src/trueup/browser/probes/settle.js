// Show what a person would see after scrolling through the page, and hold it still.
// Frames here are real ones: only the page's own world has the frozen clock.
import { addStyle, attributeOf, childNodesOf, parentOf, queryAll, rectOf, roots, scrollSize, typeOf } from "./dom.js";
import { panels, sweep } from "./unroll.js";

const STILL = "@layer { * { caret-color: transparent !important; scroll-behavior: auto !important } }";
const FONT_WAIT = 1000; // Milliseconds, after which the rig looks whether the font's request has stalled.
const FEWEST_ROWS = 3;
const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve()));
const animations = () => roots().flatMap((root) => root.getAnimations());
const opacityOf = (element, pseudo) => {
  const style = getComputedStyle(element, pseudo);
  return style.visibility === "visible" ? Number(style.opacity) : 0;
};

// Elements whose class or style changed during the sweep, with their most visible state.
const revealed = new Map();
// Elements that came or changed during the sweep, and for each parent the places below the fold where it showed one.
const touched = new Set();
const rows = new Map();
const watcher = new MutationObserver((records) => {
  for (const { type, target, addedNodes } of records) {
    if (type === "attributes" && !revealed.has(target)) revealed.set(target, { opacity: 0 });
    for (const node of type === "attributes" ? [target] : addedNodes) {
      if (typeOf(node) === Node.ELEMENT_NODE) touched.add(node);
    }
  }
});
const abandonedFonts = new WeakSet();
// What the sweep scrolls, if it is not the page, and where that stood.
let panel = null;
let start = 0;
let isStill = false;

const loadingFonts = () => [...document.fonts].filter((face) => face.status === "loading" && !abandonedFonts.has(face));

/** An optional font is dropped if it is a moment late, which would depend on the machine's load. */
function requireFonts(holder) {
  try {
    for (const rule of holder.cssRules ?? []) {
      const isOptional = rule instanceof CSSFontFaceRule && rule.style.getPropertyValue("font-display") === "optional";
      if (isOptional) rule.style.setProperty("font-display", "swap");
      else requireFonts(rule.styleSheet ?? rule);
    }
  } catch {
    // A sheet from another origin cannot be read.
  }
}

/** Says whether a font is still loading. With `hasStalled`, one that is will not be waited for again. */
export async function nextFrame(hasStalled = false) {
  if ([...document.fonts].some((face) => face.display === "optional")) [...document.styleSheets].forEach(requireFonts);
  await frame();
  if (!loadingFonts().length) return false;
  // Not `fonts.ready`: that also waits for the load event, which one slow image can hold back.
  const loaded = Promise.allSettled(loadingFonts().map((face) => face.loaded));
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, FONT_WAIT))]);
  if (hasStalled) for (const face of loadingFonts()) abandonedFonts.add(face);
  return loadingFonts().length > 0;
}

/** Start what the browser would leave until it is scrolled to. */
export function startLazy() {
  for (const element of queryAll("*")) {
    if (attributeOf(element, "loading")?.toLowerCase() === "lazy") element.loading = "eager";
    if (getComputedStyle(element).contentVisibility === "auto") {
      element.style.setProperty("content-visibility", "visible", "important");
    }
  }
  if (scrollY !== 0) scrollTo({ top: 0, behavior: "instant" });
}

/** The scroll positions to visit, so that scripts show what they hold back. */
export function planSweep(heightLimit) {
  startLazy();
  panel = panels()[0] ?? null;
  start = panel?.scrollTop ?? 0;
  const [height, screen] = panel ? [panel.scrollHeight, panel.clientHeight] : [scrollSize()[1], innerHeight];
  const bottom = Math.min(height, heightLimit) - screen;
  if (bottom <= 0) return [];
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["class", "style"] });
  const stops = Math.ceil(bottom / (screen * 0.8));
  return Array.from({ length: stops }, (_, index) => Math.round((bottom * (index + 1)) / stops));
}

function finishAnimations() {
  for (const animation of animations()) {
    if (!(animation.timeline instanceof DocumentTimeline) || !animation.playbackRate) continue;
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    else {
      animation.pause();
      animation.currentTime = 0;
    }
  }
}

function noteRevealed() {
  finishAnimations();
  for (const [element, best] of revealed) {
    const { top, bottom } = rectOf(element);
    const opacity = bottom > 0 && top < innerHeight ? opacityOf(element) : 0;
    if (opacity > best.opacity) {
      revealed.set(element, {
        opacity,
        class: attributeOf(element, "class"),
        style: attributeOf(element, "style"),
      });
    }
  }
}

const scrolled = () => (panel ? panel.scrollTop : scrollY);

function noteRows() {
  for (const element of touched) {
    const { top, bottom } = rectOf(element);
    const place = (top + bottom) / 2 + scrolled();
    const parent = parentOf(element);
    if (!parent || bottom <= Math.max(0, top) || top >= innerHeight || place < innerHeight) continue;
    if (!rows.has(parent)) rows.set(parent, new Map());
    rows.get(parent).set(Math.round(place), element);
  }
  touched.clear();
}

function isPinned(element) {
  for (let above = element; above && above !== panel; above = above.parentElement) {
    if (/fixed|sticky/.test(getComputedStyle(above).position)) return true;
  }
  return false;
}

/** Whether rows that the sweep saw are gone from their places, now that those are out of view. */
function hasVirtualList() {
  return [...rows].some(([parent, seen]) => {
    if (seen.size < FEWEST_ROWS || !parent.isConnected || typeOf(parent) !== Node.ELEMENT_NODE) return false;
    if (isPinned(parent) || new Set(seen.values()).size < FEWEST_ROWS) return false;
    const boxes = [...childNodesOf(parent)].filter((child) => typeOf(child) === Node.ELEMENT_NODE).map(rectOf);
    const isEmpty = (y) => !boxes.some((box) => box.top <= y && y <= box.bottom);
    const gone = [...seen].filter(([place, row]) => isEmpty(place - scrolled()) && !(row.isConnected && isPinned(row)));
    return gone.length >= FEWEST_ROWS;
  });
}

async function scrollAndWait(scroller, top) {
  noteRevealed();
  noteRows();
  scroller.scrollTo({ top, behavior: "instant" });
  // Scroll events come with the first frame, and intersection reports after it.
  await frame();
  await frame();
}

/** Scroll the page, or the panel that scrolls in its place. */
export const sweepTo = (top) => scrollAndWait((isStill ? panels()[0] : panel) ?? window, top);
export const sweepBack = () => scrollAndWait(panel ?? window, start);

/** Some pages hide again what scrolls out of view. Below the first screen, put back what was seen. */
function keepRevealed() {
  watcher.disconnect();
  for (const [element, best] of revealed) {
    if (rectOf(element).top < innerHeight || opacityOf(element) >= best.opacity) continue;
    if (getComputedStyle(element).position === "fixed") continue;
    for (const name of ["class", "style"]) element.setAttribute(name, best[name] ?? "");
  }
  revealed.clear();
}

/** Pin each view() animation below the screen at its most visible point. */
function pinViewAnimations() {
  for (const animation of animations()) {
    const { target, pseudoElement } = animation.effect ?? {};
    if (!target || animation.timeline?.constructor.name !== "ViewTimeline") continue;
    if (rectOf(target).bottom <= innerHeight) continue;
    const keyframes = animation.effect.getKeyframes();
    animation.cancel();
    const pinned = target.animate(keyframes, { duration: 2, fill: "both", pseudoElement });
    pinned.playbackRate = 0;
    const opacityAt = (time) => {
      pinned.currentTime = time;
      return opacityOf(target, pseudoElement);
    };
    pinned.currentTime = [2, 1, 0].reduce((best, time) => (opacityAt(time) > opacityAt(best) ? time : best));
  }
}

/** Says whether a font is still loading. */
export async function holdStill() {
  finishAnimations();
  if (!isStill) {
    isStill = true;
    addStyle(STILL);
    sweep.sawVirtualList = hasVirtualList();
    keepRevealed();
    pinViewAnimations();
  }
  for (const video of queryAll("video")) {
    video.pause();
    if (video.currentTime) video.currentTime = 0;
  }
  for (const marquee of queryAll("marquee")) marquee.stop();
  // An animation's end can start another, by an event that comes with the next frame.
  for (let round = 0; round < 5; round++) {
    finishAnimations();
    await nextFrame();
    if (
      !animations().some(
        (one) => one.playState === "running" && one.timeline instanceof DocumentTimeline && one.playbackRate,
      )
    )
      break;
  }
  finishAnimations();
  return loadingFonts().length > 0;
}
