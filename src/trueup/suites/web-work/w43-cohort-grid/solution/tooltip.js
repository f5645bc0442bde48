import { clamp, part } from "./dom.js";
import { openingFor } from "./sight.js";

const GAP = 8;

export function addTooltip(tooltip) {
  const focusedCell = () => document.activeElement.closest(".month");
  let cell = null;
  let isPointing = false;

  function place() {
    tooltip.hidden = !cell?.dataset.note;
    if (tooltip.hidden) return;
    const [box, opening] = [cell.getBoundingClientRect(), openingFor(cell)];
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    const above = box.top - GAP - height;
    tooltip.textContent = cell.dataset.note;
    tooltip.style.left = `${clamp(x - width / 2, GAP, innerWidth - GAP - width)}px`;
    tooltip.style.top = `${above < opening.top ? box.bottom + GAP : above}px`;
    tooltip.hidden = x < opening.left || x > opening.right || y < opening.top || y > opening.bottom;
  }

  function choose(chosen) {
    cell = chosen;
    place();
  }

  function point(pointed) {
    if (pointed || isPointing) choose(pointed ?? focusedCell());
    isPointing = Boolean(pointed);
  }

  // Not `pointerover`, which also comes when the grid scrolls under a pointer at rest.
  addEventListener("pointermove", ({ target }) => point(target.closest(".month")));
  document.documentElement.addEventListener("pointerleave", () => point(null));
  addEventListener("focusin", () => choose(focusedCell()));
  addEventListener("focusout", ({ target }) => target === cell && choose(null));
  addEventListener("keydown", ({ key }) => key === "Escape" && choose(null));
  addEventListener("resize", place);
  part("scroller").addEventListener("scroll", place);
}
