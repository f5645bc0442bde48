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

function tableRow([heading, ...texts]) {
  const cells = texts.map(() => make("td"));
  return make("tr", { "data-testid": "row" }, make("th", { scope: "row" }, heading), ...cells);
}

/** Touches only what differs, so that selected text stays selected. A line is known by its first text. */
export function fillTable(body, lines) {
  const rows = new Map([...body.rows].map((row) => [row.cells[0].textContent, row]));
  for (const [name, row] of rows) if (!lines.some(([first]) => first === name)) row.remove();
  lines.forEach((line, at) => {
    const row = rows.get(line[0]) ?? tableRow(line);
    if (body.rows[at] !== row) body.insertBefore(row, body.rows[at] ?? null);
    line.map(String).forEach((text, column) => {
      if (row.cells[column].textContent !== text) row.cells[column].textContent = text;
    });
  });
}
