// Source files, with line numbers and a little colour.
import { element } from "../element.js";
import { blank, menu } from "./controls.js";
import { asBytes } from "./figures.js";

const LINES_A_BLOCK = 100;
const LONGEST_COLOURED = 2000;
const TOKENS = new RegExp(
  [
    /(?<comment><!--.*?(?:-->|$)|\/\*.*?(?:\*\/|$)|(?<![:\w"'])\/\/.*)/,
    /(?<string>"[^"]*"|(?<!\w)'[^']*'|`[^`]*`)/,
    /(?<tag>(?<=<\/?)[a-zA-Z][\w.-]*|@[a-z-]+|\b(?:const|let|function|return|import|export)(?= ))/,
    /(?<name>(?<![\w-])[\w-]+(?==["{]|: ))/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

function line(text, number) {
  const parts = [];
  let from = 0;
  for (const match of text.length > LONGEST_COLOURED ? [] : text.matchAll(TOKENS)) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name]);
    parts.push(text.slice(from, match.index), element("span", { class: `code-${kind}` }, match[0]));
    from = match.index + match[0].length;
  }
  return element("span", { class: "line", "data-number": number }, parts, `${text.slice(from)}\n`);
}

/** Blocks out of sight are not laid out, so a long file opens at once. */
function listing({ name, text, cut }) {
  const lines = text.replace(/\n$/, "").split("\n");
  const blocks = [];
  for (let at = 0; at < lines.length; at += LINES_A_BLOCK) {
    const block = lines.slice(at, at + LINES_A_BLOCK).map((one, within) => line(one, at + within + 1));
    blocks.push(element("code", {}, block));
  }
  const rest = cut && element("p", { class: "empty" }, "The rest of this file is not shown.");
  return element("div", { class: "listing", tabindex: 0, role: "group", "aria-label": name }, blocks, rest);
}

/** One side's files. `sources` is null where there are none to show, and then `absent` says why. */
export function codePane(title, sources, absent, current, choose) {
  const files = sources?.files ?? [];
  const file = files.find(({ name }) => name === current) ?? files[0];
  const names = files.map(({ name }) => [name, name]);
  const more = sources?.left_out ? `, ${sources.left_out} more files not shown` : "";
  return element(
    "section",
    { class: "code-pane", "aria-label": title },
    element(
      "header",
      {},
      element("strong", {}, title),
      file && menu(`File of the ${title.toLowerCase()}`, names, file.name, choose),
      file && element("span", {}, asBytes(file.bytes) + more),
    ),
    file ? listing(file) : blank("No source", absent),
  );
}
