export const COLUMNS = "ABCD";
const REFERENCE = /(\$?)([a-z])(\$?)(\d+)/i;
const AREA = new RegExp(`${REFERENCE.source}(?:\\s*:\\s*${REFERENCE.source})?`, "gi");
const TOKEN = new RegExp(`${AREA.source}|#REF!|[a-z]+|\\d+(?:\\.\\d+)?|\\S`, "gi");
const NUMBER = /^-?\d+(\.\d+)?$/;
const LEVELS = [["+", "-"], ["*", "/"], ["^"]];

class Fault extends Error {}

/** The one or two corners of a reference or a range, counted from 0. */
function corners(text) {
  return text.split(":").map((part) => {
    const [, fixColumn, letter, fixRow, row] = REFERENCE.exec(part);
    return { fixColumn, fixRow, column: letter.toUpperCase().charCodeAt(0) - 65, row: row - 1 };
  });
}

export function isInside(rows, { row, column }) {
  return rows[row]?.[column] !== undefined;
}

/** Maps the corners of each reference and range of a formula. Null makes it #REF!. */
export function rewrite(content, change) {
  if (!content.startsWith("=")) return content;
  return content.replace(AREA, (text) => {
    const moved = change(corners(text));
    if (!moved) return "#REF!";
    if (JSON.stringify(moved) === JSON.stringify(corners(text))) return text;
    return moved
      .map((at) => `${at.fixColumn}${String.fromCharCode(65 + at.column)}${at.fixRow}${at.row + 1}`)
      .join(":");
  });
}

function parse(formula) {
  const tokens = formula.slice(1).match(TOKEN) ?? [];
  const take = (token) => tokens[0] === token && tokens.shift();
  function need(found) {
    if (!found) throw new Fault("#ERROR!");
  }
  function atom(isArgument) {
    if (take("-")) return { operator: "-", left: { number: 0 }, right: atom() };
    if (take("(")) {
      const inner = expression(0);
      need(take(")"));
      return { operator: "+", left: { number: 0 }, right: inner };
    }
    const token = tokens.shift() ?? "";
    if (NUMBER.test(token)) return { number: Number(token) };
    if (token === "#REF!") return { area: [{ row: -1, column: -1 }] };
    if (REFERENCE.test(token)) {
      need(!token.includes(":") || (isArgument && [",", ")"].includes(tokens[0])));
      return { area: corners(token) };
    }
    need(/^(sum|average|count)$/i.test(token) && take("("));
    const list = [];
    do list.push(expression(0, true));
    while (take(","));
    need(take(")"));
    return { name: token.toUpperCase(), list };
  }
  function expression(level, isArgument) {
    if (level === LEVELS.length) return atom(isArgument);
    let left = expression(level + 1, isArgument);
    while (LEVELS[level].includes(tokens[0]))
      left = { operator: tokens.shift(), left, right: expression(level + 1) };
    return left;
  }
  const tree = expression(0);
  need(tokens.length === 0);
  return tree;
}

/** Each cell's value: a number, a text, null for an empty cell, or a Fault. */
export function evaluate(rows) {
  const known = new Map();

  function cell(row, column) {
    const key = `${row},${column}`;
    if (!known.has(key)) {
      known.set(key, new Fault("#CYCLE!"));
      known.set(key, contentValue(rows[row][column]));
    }
    return known.get(key);
  }
  function contentValue(content) {
    if (!content.startsWith("=")) return NUMBER.test(content) ? Number(content) : content || null;
    try {
      return work(parse(content)) ?? 0;
    } catch (error) {
      if (error instanceof Fault) return error;
      throw error;
    }
  }
  function cells([first, last = first]) {
    if (!isInside(rows, first) || !isInside(rows, last)) return [new Fault("#REF!")];
    const span = (key) =>
      Array.from(
        { length: Math.abs(first[key] - last[key]) + 1 },
        (_, step) => Math.min(first[key], last[key]) + step,
      );
    return span("row").flatMap((row) => span("column").map((column) => cell(row, column)));
  }
  function worstOf(values) {
    const faults = values.filter((value) => value instanceof Fault);
    return faults.find((fault) => fault.message === "#CYCLE!") ?? faults[0];
  }
  function call({ name, list }) {
    const values = list.flatMap((node) => (node.area ? cells(node.area) : [work(node)]));
    const numbers = values.filter((value) => typeof value === "number");
    const total = numbers.reduce((sum, value) => sum + value, 0);
    const mean = numbers.length > 0 ? total / numbers.length : new Fault("#DIV/0!");
    return worstOf(values) ?? { SUM: total, COUNT: numbers.length, AVERAGE: mean }[name];
  }
  function work(node) {
    if ("number" in node) return node.number;
    if (node.area) return cells(node.area)[0];
    if (node.name) return call(node);
    const [a, b] = [work(node.left), work(node.right)].map((value) =>
      typeof value === "string" ? new Fault("#VALUE!") : (value ?? 0),
    );
    const fault = worstOf([a, b]);
    if (fault) return fault;
    if (node.operator === "/" && b === 0) return new Fault("#DIV/0!");
    const result = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "^": a ** b }[node.operator];
    return Number.isFinite(result) ? result : new Fault("#VALUE!");
  }
  return rows.map((contents, row) => contents.map((_, column) => cell(row, column)));
}

export function display(value) {
  if (typeof value !== "number") return value?.message ?? value ?? "";
  const hundredths = Math.round(Number((Math.abs(value) * 100).toPrecision(12)));
  return String((Math.sign(value) * hundredths) / 100);
}
