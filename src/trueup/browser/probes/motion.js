// CSS animations on the journey's clock. The browser's own timeline is stopped, so they move only from here.
import { addStyle, rectOf, roots } from "./dom.js";
import { locate } from "./locate.js";
import { FONT_PIN } from "./pack.js";
import { isInside, survey } from "./sight.js";

const MOST_FRAMES = 120;
const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve()));
const onClock = (animation) => animation.timeline?.constructor.name === "DocumentTimeline";
const all = () => roots().flatMap((root) => root.getAnimations().filter((one) => one.id !== FONT_PIN));
const running = () => all().filter((one) => onClock(one) && one.playState === "running" && one.playbackRate);
const known = new WeakSet();
let started = [];
let scrolls = 0;
let downloads = 0;
let lastInput = null;
let isReady = false;

export const downloadsAsked = () => downloads;

/** Once a document: hide the caret, and let go of the endless animations that settling paused. */
export function prepare() {
  if (isReady) return;
  isReady = true;
  addStyle("@layer { * { caret-color: transparent !important; scroll-behavior: auto !important } }");
  addEventListener("scroll", () => scrolls++, true);
  for (const type of ["wheel", "keydown"]) {
    const keep = (event) => {
      if (event.isTrusted) lastInput = { event, scrolls };
    };
    addEventListener(type, keep, { capture: true, passive: true });
  }
  globalThis.navigation?.addEventListener?.("navigate", (event) => {
    if (event.downloadRequest !== null) downloads++;
  });
  for (const animation of all().filter(onClock)) {
    const { target, pseudoElement } = animation.effect ?? {};
    const isEndless = target && !Number.isFinite(animation.effect.getComputedTiming().endTime);
    if (isEndless && getComputedStyle(target, pseudoElement).animationPlayState === "running") animation.play();
    known.add(animation);
  }
}

/** The flag that lets the rig paint past the viewport also keeps wheel and keys from scrolling the page. So we do. */
export function scrollForInput() {
  const { event, scrolls: before } = lastInput ?? {};
  lastInput = null;
  if (!event || event.defaultPrevented || event.ctrlKey || scrolls !== before) return;
  const tops = [document.documentElement, document.body].filter(Boolean);
  if (tops.some((top) => /hidden|clip/.test(getComputedStyle(top).overflowY))) return;
  if (event.type === "wheel") return scrollBy({ left: event.deltaX, top: event.deltaY, behavior: "instant" });
  const takers = `input, textarea, select, [contenteditable]${event.key === " " ? ", button, summary" : ""}`;
  if (event.target.matches?.(takers)) return;
  const page = Math.round(innerHeight * 0.875);
  const far = document.documentElement.scrollHeight;
  const steps = { ArrowDown: 40, ArrowUp: -40, PageDown: page, PageUp: -page, End: far, Home: -far };
  scrollBy({ top: event.key === " " ? (event.shiftKey ? -page : page) : (steps[event.key] ?? 0), behavior: "instant" });
}

export function forget() {
  started = [];
}

/** Note what has started, and return how long each animation that is new since `forget` has left. */
function note() {
  for (const animation of running().filter((one) => !known.has(one) && one.effect?.target)) {
    known.add(animation);
    const { effect } = animation;
    const { duration, easing } = effect.getComputedTiming();
    const frames = effect.getKeyframes();
    const keys = frames.flatMap(Object.keys).filter((key) => !/^(offset|computedOffset|easing|composite)$/.test(key));
    started.push({
      animation,
      from: rectOf(effect.target),
      duration,
      easing: easing === "linear" ? (frames[0]?.easing ?? easing) : easing,
      properties: [...new Set(keys)].map((key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)),
    });
  }
  return started
    .map(({ animation }) => animation)
    .filter((one) => one.playState === "running" && one.playbackRate)
    .map((one) => (one.playbackRate > 0 ? one.effect.getComputedTiming().endTime - one.currentTime : one.currentTime))
    .filter(Number.isFinite);
}

export function advance(milliseconds) {
  note();
  for (const animation of running()) {
    const time = (animation.currentTime ?? 0) + milliseconds * animation.playbackRate;
    const { endTime } = animation.effect?.getComputedTiming() ?? {};
    if (animation.playbackRate > 0 ? time >= endTime : time <= 0) animation.finish();
    else animation.currentTime = time;
  }
}

/** Wait for `frames` frames in which nothing scrolls, and for fonts. Smooth scrolling runs on the wall's clock. */
export async function rest(frames) {
  prepare();
  for (let still = 0, count = 0; still < frames && count < MOST_FRAMES; count++) {
    const before = scrolls;
    await frame();
    if (scrolls === before) still++;
    else [still, frames] = [0, 4];
  }
  await Promise.allSettled([...document.fonts].filter((face) => face.status === "loading").map((face) => face.loaded));
  return note();
}

/** How a target looks now, and the animations since `forget` on it, around it or inside it. */
export function of(query) {
  const found = survey();
  const [sight] = locate(query, found, { closest: true });
  if (!sight) return null;
  const animations = started
    .map(({ animation, from, ...rest }) => ({ ...rest, from, other: found.get(animation.effect.target) }))
    .filter(({ other }) => other && (isInside(sight, other) || isInside(other, sight)))
    .sort((a, b) => (b.other === sight) - (a.other === sight))
    .map(({ other, from, ...rest }) => {
      const now = rectOf(other.element);
      return { ...rest, own: other === sight, moved: [now.x - from.x, now.y - from.y] };
    });
  const { box, opacity, style } = sight;
  return { animations, box, look: [opacity, style.color, style.backgroundColor, style.transform] };
}
