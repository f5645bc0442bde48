import { button, h } from "./dom.js";

export function labelled(label, control) {
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

/** A select. `options` maps values to labels. */
export function choice(id, options, value, onChoose) {
  const items = Object.entries(options).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  return h("select", { id, onchange: (event) => onChoose(event.target.value) }, items);
}

/** The fields of one form, which show its draft laid over `record`. */
export function createForm({ drafts, errors, redraw }, key, record) {
  const touched = () => drafts.get(key);
  const values = () => ({ ...record, ...touched() });

  function input(name, label, { tag = "input", onEdit, ...attributes } = {}) {
    const control = h(tag, { id: `${key}:${name}`, ...attributes });
    control.value = values()[name] ?? "";
    control.addEventListener("input", () => {
      drafts.set(key, { [name]: control.value });
      onEdit?.();
    });
    return labelled(label, control);
  }

  function select(name, label, options) {
    const choose = (value) => {
      drafts.set(key, { [name]: value });
      redraw();
    };
    return labelled(label, choice(`${key}:${name}`, options, values()[name], choose));
  }

  /** The form's button and its error. `save` returns a message if it refuses. */
  function submit(label, save) {
    const attempt = () => {
      const message = save(touched(), values());
      errors.set(key, message);
      if (!message) drafts.clear(key);
      redraw();
    };
    return [error(errors.get(key)), button(label, attempt, { class: "primary" })];
  }

  return { values, input, select, submit };
}

export function error(message) {
  return message && h("p", { class: "error", role: "alert" }, message);
}
