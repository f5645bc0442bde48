// The only script of a sealed snapshot. It restores the state that HTML cannot hold.
(() => {
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) if (element.shadowRoot) roots.push(element.shadowRoot);
  }
  const marked = (name) => roots.flatMap((root) => [...root.querySelectorAll(`[data-sealed-${name}]`)]);
  for (const { localName } of marked("defined")) {
    if (!customElements.get(localName)) customElements.define(localName, class extends HTMLElement {});
  }
  for (const dialog of marked("modal")) {
    dialog.removeAttribute("open");
    dialog.showModal();
  }
  for (const popover of marked("popover")) popover.showPopover();
  for (const box of marked("mixed")) box.indeterminate = true;
  marked("focus").at(-1)?.focus({ preventScroll: true });
  addEventListener("load", () => {
    for (const pane of marked("scroll")) {
      const [left, top] = pane.getAttribute("data-sealed-scroll").split(" ").map(Number);
      pane.scrollTo({ left, top, behavior: "instant" });
    }
  });
})();
