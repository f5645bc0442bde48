/** Text that runs in its own direction, whatever the direction around it. */
const isolated = (text) => Object.assign(document.createElement("bdi"), { textContent: text });

/** Makes an element. Strings become text; attributes and children that are false or missing are left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  const given = (value) => value !== false && value !== null && value !== undefined;
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (given(value)) node.setAttribute(name === "testid" ? "data-testid" : name, value);
  }
  for (const child of children.flat(Infinity).filter(given)) node.append(child instanceof Node ? child : isolated(child));
  return node;
}
