import { el } from "../dom.js";
import { field } from "./fields.js";

/** Asks for the true value of a reading. `onSave` gets it, or null to strike the reading out. */
export function correctionForm(meter, reading, { onSave, onCancel, signal }) {
  const highest = 10 ** meter.digits - 1;
  const input = el("input", {
    id: "true-value",
    inputmode: "numeric",
    value: reading.value ?? "",
    "aria-describedby": "true-value-error",
  });
  const error = el("p", { id: "true-value-error", class: "error", role: "alert" });

  function submit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (/^\d+$/.test(text) && Number(text) <= highest) {
      onSave(Number(text));
    } else {
      error.textContent = `Enter a whole number from 0 to ${highest}.`;
      input.focus();
    }
  }

  function cancelOnEscape(event) {
    if (event.key === "Escape") onCancel();
  }

  document.addEventListener("keydown", cancelOnEscape, { signal });
  return el(
    "form",
    { class: "toolbar", onsubmit: submit },
    field(`True value of ${reading.id}`, input),
    el("button", {}, "Save"),
    el("button", { type: "button", onclick: () => onSave(null) }, "Strike out"),
    el("button", { type: "button", onclick: onCancel }, "Cancel"),
    error,
  );
}
