import { element } from "./dom.js";
import { showMost } from "./fitting.js";

const GAP = 4;
const MARGIN = 8;

function place(menu, button) {
  const { clientWidth, clientHeight } = document.documentElement;
  const anchor = button.getBoundingClientRect();
  menu.style.maxHeight = `${Math.max(anchor.top, clientHeight - anchor.bottom) - GAP}px`;
  const { width, height } = menu.getBoundingClientRect();
  const left = button.matches(":dir(rtl)") ? anchor.left : anchor.right - width;
  const under = anchor.bottom + GAP;
  menu.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - MARGIN - width))}px`;
  menu.style.top = `${Math.floor(under + height) <= clientHeight ? under : anchor.top - GAP - height}px`;
  menu.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
}

export function toolbar(labels, moreLabel) {
  const actions = labels.map((label) => element("button", { testid: "action" }, label));
  const items = labels.map((label) => element("button", { role: "menuitem", tabindex: -1, onclick: leave }, label));
  const more = element("button", { testid: "more", "aria-haspopup": "menu", "aria-expanded": "false" }, moreLabel);
  const menu = element("div", { role: "menu", hidden: "" }, items);
  const row = element("div", { class: "toolbar" }, actions, more);
  const listed = () => items.filter((item) => !item.hidden);
  const focus = (control) => control.focus({ preventScroll: true });

  function setOpen(isOpen) {
    menu.hidden = !isOpen;
    more.ariaExpanded = isOpen;
    if (isOpen) place(menu, more);
  }
  function leave() {
    setOpen(false);
    focus(more);
  }
  function fit() {
    const focused = Math.max(...[actions, items].map((controls) => controls.indexOf(document.activeElement)));
    showMost(actions, (left) => {
      more.hidden = left === 0;
      return row.scrollWidth <= row.clientWidth;
    });
    for (const [index, item] of items.entries()) item.hidden = !actions[index].hidden;
    setOpen(!menu.hidden && !more.hidden);
    if (focused >= 0) focus(actions[focused].hidden ? (menu.hidden ? more : items[focused]) : actions[focused]);
  }

  more.addEventListener("click", () => {
    setOpen(menu.hidden);
    if (menu.hidden) return;
    menu.scrollTop = 0;
    focus(listed()[0]);
  });
  menu.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    focus(listed().at((listed().indexOf(event.target) + by) % listed().length));
    place(menu, more);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !menu.hidden) leave();
  });
  document.addEventListener("pointerdown", ({ target }) => {
    if (!menu.contains(target) && !more.contains(target)) setOpen(false);
  });
  window.addEventListener("scroll", () => setOpen(!menu.hidden));
  window.addEventListener("resize", () => {
    fit();
    // Other components may yet change their heights, and so move the button.
    requestAnimationFrame(() => setOpen(!menu.hidden));
  });
  return [row, menu];
}
