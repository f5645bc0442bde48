// The search box and menus above the gallery and the matrix.
import { element } from "../element.js";
import { change } from "./address.js";
import { menu } from "./controls.js";
import { icon } from "./icons.js";

export const anyOf = (all, names) => [["", all], ...names.map((name) => [name, name])];

/** Whether a text, already in lower case, holds every word that was typed. */
export function searchFor(typed = "") {
  const words = typed.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}

export const taskWords = (task) => [task.id, task.title, ...task.tags].join("\n").toLowerCase();

/** `menus` lists each menu's name in the address, its label and its choices. */
export function filterBar(hint, menus) {
  const oninput = () => change({ q: search.value });
  const search = element("input", {
    type: "search",
    placeholder: hint,
    "aria-label": hint,
    spellcheck: false,
    oninput,
    onkeydown: ({ key }) => {
      if (key !== "Escape") return;
      change({ q: null });
      search.blur();
    },
  });
  const made = menus.map(([name, label, choices]) => menu(label, choices, "", (value) => change({ [name]: value })));
  const box = element(
    "label",
    { class: "search" },
    icon("search"),
    search,
    element("kbd", { "aria-hidden": true }, "/"),
  );
  return {
    element: element("div", { class: "filters", role: "search" }, box, made),
    focus: () => search.select() || search.focus(),
    update(state) {
      if (search.value !== (state.q ?? "")) search.value = state.q ?? "";
      menus.forEach(([name], at) => {
        made[at].firstChild.value = state[name] ?? "";
      });
    },
  };
}
