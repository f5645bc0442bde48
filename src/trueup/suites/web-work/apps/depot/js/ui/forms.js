import { h } from "./dom.js";

function field(label, control) {
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

export function textField(label, id, attributes = {}) {
  return field(
    label,
    h("input", { type: "text", id, name: id, autocomplete: "off", ...attributes }),
  );
}

export function numberField(label, id, value = "") {
  return textField(label, id, { inputmode: "numeric", value });
}

/** `options` are pairs of a value and its text. */
export function selectField(label, id, options, { value, ...attributes } = {}) {
  const choices = options.map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  return field(label, h("select", { id, name: id, ...attributes }, choices));
}

export function button(text, onclick, attributes = {}) {
  return h(
    "button",
    { type: "button", id: `button-${text.replaceAll(" ", "-")}`, onclick, ...attributes },
    text,
  );
}

/** A row of fields with one button. `submit` is given their values by id. */
export function form(action, fields, submit) {
  function onsubmit(event) {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  }
  const id = `submit-${action.replaceAll(" ", "-")}`;
  return h(
    "form",
    { class: "row", onsubmit },
    fields,
    h("button", { id, class: "primary" }, action),
  );
}
