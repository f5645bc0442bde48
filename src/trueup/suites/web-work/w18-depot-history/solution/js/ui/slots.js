import { h } from "./dom.js";

/**
 * A button over each column of a chart, for selecting a run of them.
 * `reach(index, extend)` is told of each step, `finish()` of the end of a gesture, and `clear()` of Escape.
 */
export function slotStrip({ reach, finish, clear }) {
  const strip = h("div", { class: "chart-slots", role: "group", "aria-label": "Weeks" });
  const within = (index) => Math.max(0, Math.min(index, strip.children.length - 1));

  function nearest({ clientX }) {
    const { left, width } = strip.getBoundingClientRect();
    return within(Math.floor(((clientX - left) / width) * strip.children.length));
  }

  strip.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    strip.setPointerCapture(event.pointerId);
    reach(nearest(event), event.shiftKey);
  });
  strip.addEventListener("pointermove", (event) => {
    if (strip.hasPointerCapture(event.pointerId)) reach(nearest(event), true);
  });
  strip.addEventListener("lostpointercapture", finish);
  strip.addEventListener("keydown", (event) => {
    if (event.key === "Escape") clear();
    const at = [...strip.children].indexOf(event.target);
    const ends = { Home: 0, End: Infinity, Enter: at, " ": at };
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ...ends }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    reach(within(to), event.shiftKey);
    finish();
  });
  return strip;
}

/** The id gives it the focus back after a render. */
export function slot({ monday }) {
  return h("button", {
    id: `slot-${monday}`,
    "data-testid": "slot",
    "aria-label": `Week of ${monday}`,
  });
}
