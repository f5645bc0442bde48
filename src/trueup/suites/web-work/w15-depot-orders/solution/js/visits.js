import { markFocus, restoreFocus } from "./ui/focus.js";

const main = document.querySelector("main");
const toolbar = document.querySelector(".toolbar");
const visits = new Map();
let shown = null;
let byKeyboard = false;

/** What the user has made of the current entry of the browser's history. */
function currentVisit() {
  const { key } = navigation.currentEntry;
  if (!visits.has(key)) visits.set(key, { entries: new Map(), top: 0, lefts: new Map(), focus: null });
  return visits.get(key);
}

const scrollers = () => [...main.querySelectorAll("[data-list]")];

/** Calls `draw`, which replaces the page, and puts the current visit back as it was. */
export function redraw(draw) {
  if (shown) {
    shown.top = scrollY;
    shown.lefts = new Map(scrollers().map((one) => [one.dataset.list, one.scrollLeft]));
    shown.focus = markFocus();
  }
  shown = currentVisit();
  draw();
  for (const field of main.querySelectorAll("form [name]")) {
    if (shown.entries.has(field.name)) field.value = shown.entries.get(field.name);
  }
  for (const one of scrollers()) one.scrollLeft = shown.lefts.get(one.dataset.list) ?? 0;
  restoreFocus(shown.focus);
  scrollTo(0, shown.top);
}

history.scrollRestoration = "manual";
main.addEventListener("input", ({ target }) => {
  if (target.form) shown.entries.set(target.name, target.value);
});
main.addEventListener("reset", ({ target }) => {
  for (const field of target.elements) shown.entries.delete(field.name);
});

/** A long notice makes the toolbar taller. */
function clearToolbar() {
  document.documentElement.style.scrollPaddingTop = `${toolbar.offsetHeight}px`;
}
new ResizeObserver(clearToolbar).observe(toolbar);

for (const type of ["keydown", "pointerdown", "popstate"]) {
  window.addEventListener(type, () => (byKeyboard = type === "keydown"), true);
}
// The notice is watched too: it changes after the page, and a refusal changes nothing else.
new MutationObserver(() => {
  if (!byKeyboard || !main.contains(document.activeElement)) return;
  clearToolbar();
  document.activeElement.scrollIntoView({ block: "nearest", inline: "nearest" });
}).observe(main.parentNode, { childList: true, subtree: true });
