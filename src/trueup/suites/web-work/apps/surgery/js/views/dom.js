/** An element. Strings among the children are text, and `on…` attributes are listeners. */
export function h(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

/** Redraw, and give the focus and the caret back to the control with the same id. */
export function keepingFocus(draw) {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  draw();
  const successor = id ? document.getElementById(id) : null;
  successor?.focus({ preventScroll: true });
  if (typeof selectionStart === "number")
    successor?.setSelectionRange(selectionStart, selectionEnd);
}

export function button(label, onclick, attributes) {
  return h(
    "button",
    {
      type: "button",
      id: `button:${attributes?.["aria-label"] ?? label}`.replaceAll(" ", "-"),
      onclick,
      ...attributes,
    },
    label,
  );
}

export function pageHead(title, ...tools) {
  return h(
    "div",
    { class: "page-head" },
    h("h1", null, title),
    h("div", { class: "row tools" }, tools),
  );
}

export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", null, title), children);
}

export function badge(state) {
  return h(
    "span",
    { class: `badge badge--${state}`, "data-testid": "badge" },
    state[0].toUpperCase() + state.slice(1),
  );
}

/** Labelled values. Each has its label, in lower case, as its test id. */
export function facts(values) {
  const rows = Object.entries(values).map(([label, value]) => [
    h("dt", null, label),
    h("dd", { "data-testid": label.toLowerCase() }, value),
  ]);
  return h("dl", { class: "facts" }, rows);
}

export function table(testid, headings, rows, whenEmpty) {
  if (!rows.length) return h("p", { class: "muted" }, whenEmpty);
  const head = h(
    "tr",
    null,
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      { "data-testid": testid },
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  return h("table", null, h("thead", null, head), h("tbody", null, body));
}

export function notFound() {
  return [pageHead("Not found"), h("p", null, h("a", { href: "#/diary" }, "Back to the diary"))];
}
