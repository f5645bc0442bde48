import { areaOf, isInside, letterOf, nameOf, placesIn } from "./places.js";

const REFERENCE = /(\$?)([a-z])(\$?)(\d+)/i;
const AREA = new RegExp(`${REFERENCE.source}(?:\\s*:\\s*${REFERENCE.source})?`, "gi");
const TOKEN = new RegExp(`${AREA.source}|#REF!|[a-z]+|\\d+(?:\\.\\d+)?|\\S`, "gi");
const NUMBER = /^-?\d+(\.\d+)?$/;
const LEVELS = [["+", "-"], ["*", "/"], ["^"]];
const SURE_DIGITS = 15; // Of a double.

class Fault extends Error {}

/** Adds as on paper: what lies beyond the sure digits of the larger number is binary noise. */
export function add(a, b) {
  const places = SURE_DIGITS - Math.ceil(Math.log10(Math.max(Math.abs(a), Math.abs(b))));
  return places >= 0 && places <= 100 ? Number((a + b).toFixed(places)) : a + b;
}

/** The one or two corners of a reference or a range, counted from 0. */
function corners(text) {
  return text.split(":").map((part) => {
    const [, fixColumn, letter, fixRow, row] = REFERENCE.exec(part);
    return { fixColumn, fixRow, column: letter.toUpperCase().charCodeAt(0) - 65, row: row - 1 };
  });
}

/** Maps the corners of each reference and range of a formula. Null makes it #REF!. */
export function rewrite(content, change) {
  if (!content.startsWith("=") || read(content) instanceof Fault) return content;
  return content.replace(AREA, (text) => {
    const moved = change(corners(text));
    if (!moved) return "#REF!";
    if (JSON.stringify(moved) === JSON.stringify(corners(text))) return text;
    return moved
      .map((at) => `${at.fixColumn}${letterOf(at.column)}${at.fixRow}${at.row + 1}`)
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

/** A formula's tree, or the Fault that stands for it. */
function read(formula) {
  try {
    return parse(formula);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

function areasIn(node) {
  if (node.area) return [node.area];
  return (node.list ?? (node.operator ? [node.left, node.right] : [])).flatMap(areasIn);
}

/** Returns a function from a cell's name to its value: a number, a text, null if it is empty, or a Fault. */
export function evaluate(sheet) {
  const known = new Map();
  const CYCLE = new Fault("#CYCLE!");
  const fits = (area) => area.every((corner) => isInside(sheet, corner));
  const namesIn = (area) => Array.from(placesIn(areaOf(...area)), nameOf);

  // A chain of references can be far deeper than the call stack, so this keeps a stack of its own.
  function valueAt(wanted) {
    const stack = [{ name: wanted }];
    while (stack.length > 0) {
      const { name, tree } = stack.pop();
      if (tree) known.set(name, tree instanceof Fault ? tree : (work(tree) ?? 0));
      if (known.has(name)) continue;
      const content = sheet.cells[name] ?? "";
      if (!content.startsWith("=")) {
        known.set(name, NUMBER.test(content) ? Number(content) : content || null);
        continue;
      }
      const formula = read(content);
      known.set(name, CYCLE); // For whatever comes back to this cell before it is worked out.
      stack.push({ name, tree: formula });
      for (const needed of areasIn(formula).filter(fits).flatMap(namesIn)) stack.push({ name: needed });
    }
    return known.get(wanted);
  }
  function cells(area) {
    return fits(area) ? namesIn(area).map((name) => known.get(name)) : [new Fault("#REF!")];
  }
  function worstOf(values) {
    const faults = values.filter((value) => value instanceof Fault);
    return faults.find((fault) => fault.message === "#CYCLE!") ?? faults[0];
  }
  function call({ name, list }) {
    const values = list.flatMap((node) => (node.area ? cells(node.area) : [work(node)]));
    const numbers = values.filter((value) => typeof value === "number");
    const total = numbers.reduce(add, 0);
    const mean = numbers.length > 0 ? total / numbers.length : new Fault("#DIV/0!");
    return worstOf(values) ?? { SUM: total, COUNT: numbers.length, AVERAGE: mean }[name];
  }
  function work(node) {
    if ("number" in node) return node.number;
    if (node.area) return cells(node.area)[0];
    if (node.list) return call(node);
    const [a, b] = [work(node.left), work(node.right)].map((value) =>
      typeof value === "string" ? new Fault("#VALUE!") : (value ?? 0),
    );
    const fault = worstOf([a, b]);
    if (fault) return fault;
    if (node.operator === "/" && b === 0) return new Fault("#DIV/0!");
    const result = { "+": add(a, b), "-": add(a, -b), "*": a * b, "/": a / b, "^": a ** b }[node.operator];
    return Number.isFinite(result) ? result : new Fault("#VALUE!");
  }
  return valueAt;
}

export function display(value) {
  if (typeof value !== "number") return value?.message ?? value ?? "";
  const hundredths = Math.round(Number((Math.abs(value) * 100).toPrecision(SURE_DIGITS)));
  return String((Math.sign(value) * hundredths) / 100);
}
