import { el } from "../dom.js";

/** A box that scrolls sideways, and starts where the one that it replaces had been scrolled to. */
export function scroller(testid, content) {
  const left = document.querySelector(`.scroller[data-testid="${testid}"]`)?.scrollLeft ?? 0;
  const box = el(
    "div",
    { class: "scroller", "data-testid": testid, "data-key": testid, tabindex: -1 },
    content,
  );
  // By then it is in the page, and the focus, which may scroll it, has been given back.
  queueMicrotask(() => {
    box.scrollLeft = left;
  });
  return box;
}
