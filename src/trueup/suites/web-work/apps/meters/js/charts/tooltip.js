import { el } from "../dom.js";

const OFFSET = 14;

/** Shows the label of the mark under the pointer, until `signal` is aborted. */
export function attachTooltip(chart, signal) {
  const tip = el("div", { class: "tooltip", role: "tooltip" });
  const hide = () => tip.remove();

  function follow(event) {
    const mark = event.target.closest(".column");
    if (!mark) return hide();
    tip.textContent = mark.getAttribute("aria-label");
    document.body.append(tip);
    tip.style.left = `${Math.min(event.clientX + OFFSET, window.innerWidth - tip.offsetWidth)}px`;
    tip.style.top = `${event.clientY + OFFSET}px`;
  }

  chart.addEventListener("pointermove", follow);
  chart.addEventListener("pointerleave", hide);
  window.addEventListener("scroll", hide, { signal });
  signal.addEventListener("abort", hide);
}
