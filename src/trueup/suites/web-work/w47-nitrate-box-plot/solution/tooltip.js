import { clamp } from "./dom.js";

const GAP = 8;

export function isInWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Keeps the tooltip at its point. Gives the function to call when the points have changed. */
export function attachTooltip(tip, describe) {
  let pointer;
  let dismissed;

  function currentPoint() {
    const hovered = pointer && document.elementFromPoint(pointer.x, pointer.y);
    return [hovered, document.activeElement].find((one) => one?.dataset.sample);
  }

  function update() {
    const point = currentPoint();
    if (point?.dataset.sample !== dismissed) dismissed = undefined;
    tip.hidden = !point || Boolean(dismissed) || !isInWindow(point);
    if (tip.hidden) return;
    tip.textContent = describe(point.dataset.sample);
    const { left, top, bottom, width } = point.getBoundingClientRect();
    const x = clamp(left + (width - tip.offsetWidth) / 2, 0, document.documentElement.clientWidth - tip.offsetWidth);
    const above = top - GAP - tip.offsetHeight;
    tip.style.translate = `${x}px ${above >= 0 ? above : bottom + GAP}px`;
  }

  function track(event) {
    pointer = event.type === "pointermove" && event;
    update();
  }

  addEventListener("pointermove", track);
  document.documentElement.addEventListener("pointerleave", track);
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    dismissed = currentPoint()?.dataset.sample;
    update();
  });
  addEventListener("scroll", update);
  for (const type of ["focusin", "focusout"]) document.addEventListener(type, () => setTimeout(update));
  return update;
}
