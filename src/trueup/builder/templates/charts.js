// Charts: a tooltip on the mark under the pointer, and a legend that hides and shows each series.
(() => {
  function showTooltip(event) {
    const mark = event.target.closest("[data-mark]");
    for (const tooltip of document.querySelectorAll("[data-plot] [role=tooltip]")) {
      tooltip.hidden = !mark || !tooltip.parentElement.contains(mark);
      if (tooltip.hidden) continue;
      tooltip.textContent = mark.getAttribute("aria-label");
      const left = Math.min(event.clientX + 12, document.documentElement.clientWidth - tooltip.offsetWidth - 4);
      Object.assign(tooltip.style, { left: `${left}px`, top: `${Math.max(4, event.clientY - 36)}px` });
    }
  }

  // The bars that are left close ranks on the axis, upwards for positive values and downwards for negative ones.
  function restack(drawing) {
    const gaps = new Map();
    for (const bar of drawing.querySelectorAll("rect[data-mark]")) {
      const sign = bar.dataset.value.startsWith("-") ? -1 : 1;
      const stack = `${bar.getAttribute("x")} ${sign}`;
      const gap = gaps.get(stack) ?? 0;
      bar.style.translate = `0 ${sign * gap}px`;
      if (bar.style.display === "none") gaps.set(stack, gap + bar.height.baseVal.value);
    }
  }

  function toggle(entry) {
    const key = entry.dataset.chart;
    const figure = key ? document.querySelector(`[data-plot="${key}"]`) : entry.closest("[data-plot]");
    if (!figure) return;
    const isShown = entry.getAttribute("aria-pressed") === "false";
    entry.setAttribute("aria-pressed", isShown);
    entry.style.opacity = isShown ? "" : "0.5";
    for (const part of figure.querySelectorAll("[data-series]")) {
      if (part.dataset.series === entry.dataset.toggles) part.style.display = isShown ? "" : "none";
    }
    for (const drawing of figure.querySelectorAll("[data-stacked]")) restack(drawing);
  }

  document.addEventListener("pointermove", showTooltip);
  document.addEventListener("pointerdown", showTooltip);
  document.addEventListener("click", (event) => {
    const entry = event.target.closest("[data-toggles]");
    if (entry) toggle(entry);
  });
  document.addEventListener("keydown", (event) => {
    if (!event.target.matches("g[data-toggles]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    toggle(event.target);
  });
})();
