import { el } from "../dom.js";

/** Puts a label over a control, which must have an id. */
export function field(label, control) {
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control);
}

/** Fills a select from pairs of a value and its text. */
export function setOptions(select, options, value) {
  select.replaceChildren(...options.map(([key, text]) => el("option", { value: key }, text)));
  select.value = value;
}

export function choice(id, label, options, value, onChoose) {
  const select = el("select", { id, "data-key": id, onchange: () => onChoose(select.value) });
  setOptions(select, options, value);
  return field(label, select);
}
