const READABLE = 4.5;
const channels = (color) =>
  color.match(color.length === 4 ? /\w/g : /\w\w/g).map((digits) => Number.parseInt(digits.padEnd(2, digits), 16));

function luminance(color) {
  const [red, green, blue] = channels(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function mix(a, b, percent) {
  const mixed = channels(a).map(
    (value, index) => value + ((channels(b)[index] - value) * Number.parseFloat(percent)) / 100,
  );
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

const on = (color) => (contrast(color, "#000") > contrast(color, "#fff") ? "#000" : "#fff");
const readable = (color, ground) =>
  Array.from({ length: 21 }, (_, step) => mix(color, on(ground), step * 5)).find(
    (one) => contrast(one, ground) >= READABLE,
  );
const FUNCTIONS = { mix, on, readable };

/** Works a value out from the inside: first its references, and then each innermost call. */
export function resolve(value, tokens) {
  let text = String(value).replace(/\{([^}]+)\}/g, (_, name) => resolve(tokens[name], tokens));
  const call = /(\w+)\(([^()]*)\)/;
  while (call.test(text))
    text = text.replace(call, (_, name, list) => FUNCTIONS[name](...list.split(",").map((one) => one.trim())));
  return text;
}

/** A theme with all that it inherits. */
export function themeOf(themes, name) {
  const own = themes.find((one) => one.name === name);
  const base = own.extends ? themeOf(themes, own.extends) : {};
  return { ...base, ...own, tokens: { ...base.tokens, ...own.tokens }, words: { ...base.words, ...own.words } };
}
