/** Makes an element. `onclick` and its like are listeners, and children that are text stay text. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (isShown(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(isShown));
  return element;
}

function isShown(value) {
  return value !== false && value !== null && value !== undefined;
}

/** Replaces the content, and gives the focus and the caret back to the element with the same id. */
export function replaceKeepingFocus(container, children) {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  container.replaceChildren(...children.filter(isShown));
  const again = id ? document.getElementById(id) : null;
  again?.focus();
  if (typeof selectionStart === "number") again?.setSelectionRange(selectionStart, selectionEnd);
}

export function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  h("a", { href: url, download: name }).click();
  URL.revokeObjectURL(url);
}
