// A page running in a sandboxed frame, at its viewport's true size and scaled to fit.
import { element } from "../element.js";
import { blank } from "./controls.js";
import { load } from "./data.js";
import { locate } from "./locating.js";
import { pack } from "./packing.js";

const ECHO_MS = 200;
/** The viewer's keys that work from inside a page. One whose scripts run may have a use for the letters itself. */
const KEYS = { withScripts: /^[1-4]$/, without: /^([1-4jkd?]|Escape)$/ };

export const shareOf = ({ scrollTop, scrollHeight, clientHeight }) => scrollTop / (scrollHeight - clientHeight || 1);
const tell = (node, share) => node.dispatchEvent(new CustomEvent("scrolled", { bubbles: true, detail: share }));

/** It has an origin of its own, so all that passes between it and the viewer is a message. */
function sandboxed(title, packed, follow, share) {
  const frame = element("iframe", { title, sandbox: "allow-scripts allow-forms", src: "frame.html" });
  const send = (message) => frame.contentWindow?.postMessage(message, "*");
  frame.addEventListener("load", () => send({ ...packed, share: share() }), { once: true });
  return Object.assign(frame, {
    follow,
    keys: packed.scripts ? KEYS.withScripts : KEYS.without,
    scrollToShare: (to) => send({ share: to }),
  });
}

// All that a page can ask of the viewer is to show another of its own files, to scroll its neighbour, and to take a
// key that the user has just pressed in it.
addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll(".screen iframe")].find((one) => one.contentWindow === source);
  if (typeof data?.follow === "string") frame?.follow(data.follow);
  if (frame && Number.isFinite(data?.scrolled)) tell(frame, data.scrolled);
  const isPressed = frame === document.activeElement && navigator.userActivation.isActive;
  if (isPressed && typeof data?.key === "string" && frame.keys.test(data.key))
    dispatchEvent(new KeyboardEvent("keydown", { key: data.key }));
});

/** A box of the viewport's shape. Its `scrollToShare` takes 0 for the top of the page and 1 for the end. */
function screen([width, height], content) {
  const style = `--width: ${width}; --height: ${height}`;
  const box = element("div", { class: "screen", style }, content);
  new ResizeObserver(([seen]) => box.style.setProperty("--fit", seen.contentRect.width / width)).observe(box);
  return box;
}

export const sizeOf = (viewport) => viewport.match(/\d+/g).slice(0, 2).map(Number);

export async function liveScreen(path, title, viewport, scripts) {
  const { entry, files, fonts } = await load(path);
  const faces = (await Promise.all(fonts.map(load))).join("");
  const box = screen(sizeOf(viewport));
  let share = 0;
  const open = (name) => {
    const follow = (written) => {
      const next = locate(written, name, new Set(Object.keys(files)));
      if (next && files[next].type === "text/html") open(next);
    };
    const packed = { ...pack(files, name, faces, scripts), entry: name, scripts };
    const waiting = () => blank("Its scripts draw this page", "Turn on Scripts to see it.");
    box.replaceChildren(packed.needsScripts ? waiting() : sandboxed(title, packed, follow, () => share));
  };
  box.scrollToShare = (to) => {
    share = to;
    box.firstChild.scrollToShare?.(to);
  };
  open(entry);
  return box;
}

/** A picture in the place of a live page. */
export function pictureScreen(picture, title, viewport) {
  const size = `aspect-ratio: ${picture.width} / ${picture.height}`;
  const image = element("img", { src: picture.uri, alt: title, style: size });
  const scroller = element("div", { class: "scrolled", tabindex: 0, role: "group", "aria-label": title }, image);
  const box = screen(sizeOf(viewport), scroller);
  let placed = null;
  scroller.addEventListener("scroll", () => {
    if (scroller.scrollTop === placed) return;
    placed = null;
    tell(scroller, shareOf(scroller));
  });
  box.scrollToShare = (to) => {
    scroller.scrollTo(0, to * (scroller.scrollHeight - scroller.clientHeight));
    placed = scroller.scrollTop;
  };
  return box;
}

/** Whichever screen is scrolled leads. The other's echo of that is passed over. */
export function scrollTogether(...screens) {
  let [leader, led] = [null, 0];
  for (const one of screens) {
    one.addEventListener("scrolled", ({ detail, timeStamp }) => {
      if (leader !== one && timeStamp - led < ECHO_MS) return;
      [leader, led] = [one, timeStamp];
      for (const other of screens) if (other !== one) other.scrollToShare(detail);
    });
  }
}
