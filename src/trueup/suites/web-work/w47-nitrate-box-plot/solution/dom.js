const SVG_TAGS = new Set(["svg", "g", "rect", "line", "circle", "text"]);

export const part = (testid) => document.querySelector(`[data-testid="${testid}"]`);

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export function make(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function tableRow(heading, ...cells) {
  const data = cells.map((cell) => make("td", {}, cell));
  return make("tr", { "data-testid": "row" }, make("th", { scope: "row" }, heading), ...data);
}
