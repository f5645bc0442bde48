import { el } from "../dom.js";

export function card(title, ...content) {
  return el("section", { class: "card", "aria-label": title }, el("h2", {}, title), ...content);
}

export function sideBySide(...cards) {
  return el("div", { class: "columns" }, ...cards);
}

export function note(text) {
  return el("p", { class: "quiet" }, text);
}
