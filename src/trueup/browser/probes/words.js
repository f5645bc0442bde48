// The words of a text node or form control, each with the box in which it is laid out.
import { tagOf } from "./dom.js";

// Scripts with no spaces between words are taken a character at a time, as are the private-use characters of icons.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{Co}";
const WORD = new RegExp(`[${UNSPACED}]|[^\\s${UNSPACED}]+`, "gu");
const TEXTLESS_INPUTS = /^(checkbox|radio|range|color|file|hidden|image|password|date|time|month|week|datetime-local)$/;
const ruler = new OffscreenCanvas(1, 1).getContext("2d");

function transformed(word, style) {
  if (style.textTransform === "uppercase") return word.toUpperCase();
  if (style.textTransform === "lowercase") return word.toLowerCase();
  return style.textTransform === "capitalize" ? word.replace(/\p{L}/u, (first) => first.toUpperCase()) : word;
}

/** Split a word that breaks across lines into its pieces, each as [text, rect]. */
function piecesOf(range, node, start, word) {
  range.setStart(node, start);
  range.setEnd(node, start + word.length);
  // On a line that ends in an ellipsis, a word has a second rect for the part of it that is left.
  const isRepeat = (rect, earlier) =>
    Math.abs(rect.y - earlier.y) < 1 &&
    Math.min(rect.right, earlier.right) - Math.max(rect.x, earlier.x) > rect.width / 2;
  const rects = [...range.getClientRects()].filter(
    (rect, index, all) => rect.width > 0 && !all.slice(0, index).some((earlier) => isRepeat(rect, earlier)),
  );
  if (rects.length < 2) return rects.map((rect) => [word, rect]);
  const letters = [...word];
  const total = rects.reduce((sum, rect) => sum + rect.width, 0);
  let used = 0;
  let from = 0;
  return rects.map((rect) => {
    used += rect.width;
    const guess = Math.round((letters.length * used) / total);
    const afterHyphen = [guess, guess - 1, guess + 1].find((at) => at > from && letters[at - 1] === "-");
    const to = used < total ? (afterHyphen ?? guess) : letters.length;
    const piece = letters.slice(from, to).join("");
    from = to;
    return [piece, rect];
  });
}

export function wordsOf(node, style, place) {
  const range = node.ownerDocument.createRange();
  return [...node.data.matchAll(WORD)]
    .flatMap((match) => piecesOf(range, node, match.index, match[0]))
    .filter(([text]) => text)
    .map(([text, rect]) => [transformed(text, style), ...place(rect)]);
}

function labelOf(control) {
  const tag = tagOf(control);
  if (tag === "select") return control.selectedOptions[0]?.label ?? "";
  if (tag === "textarea") return control.value || control.placeholder;
  if (tag !== "input") return "";
  if (control.type === "password" && !control.value) return control.placeholder;
  const fallback = { submit: "Submit", reset: "Reset" }[control.type];
  return TEXTLESS_INPUTS.test(control.type) ? "" : control.value || fallback || control.placeholder;
}

/** The text inside a control is out of the DOM's reach, so its first line is measured here. */
export function controlWordsOf(control, style, [x, y, width, height]) {
  const label = labelOf(control).trim().split("\n")[0];
  if (!label) return [];
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  ruler.letterSpacing = style.letterSpacing === "normal" ? "0px" : style.letterSpacing;
  const inset = (side) => Number.parseFloat(style[`padding${side}`]) + Number.parseFloat(style[`border${side}Width`]);
  const words = [...label.matchAll(WORD)].map((match) => [transformed(match[0], style), match.index]);
  const shown = style.textTransform === "uppercase" ? label.toUpperCase() : label;
  const whole = ruler.measureText(shown);
  const lineHeight = whole.fontBoundingBoxAscent + whole.fontBoundingBoxDescent;
  const spare = Math.max(0, width - inset("Left") - inset("Right") - whole.width);
  const isNativeSelect = tagOf(control) === "select" && style.appearance !== "none";
  const left =
    x + inset("Left") + (isNativeSelect ? 4 : 0) + spare * ({ center: 0.5, right: 1, end: 1 }[style.textAlign] ?? 0);
  const firstLine = Number.parseFloat(style.lineHeight) || lineHeight;
  const room = tagOf(control) === "textarea" ? firstLine : height - inset("Top") - inset("Bottom");
  const top = y + inset("Top") + (room - lineHeight) / 2;
  return words
    .slice(0, 200)
    .map(([text, at]) => [
      text,
      left + ruler.measureText(shown.slice(0, at)).width,
      top,
      ruler.measureText(text).width,
      lineHeight,
    ]);
}
