const LITERAL_OR_COMMENT = /<nowiki>(.*?)<\/nowiki>|<!--.*?-->/gs;
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const titleOf = (text) => capital(text.replaceAll("_", " ").trim()).replace(/(?<=^Template:).*/, capital);

/** Splits at a sign, except inside links and templates. */
function split(text, sign) {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("[{".includes(character)) - Number("]}".includes(character));
    if (character === sign && !depth) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

function closing(text, start) {
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    depth += Number(text[index] === "{") - Number(text[index] === "}");
    if (!depth) return index + 1;
  }
  return 0;
}

export class Wiki {
  pages = new Map();
  literals = [];

  constructor(text) {
    for (const page of text.replaceAll("\r\n", "\n").split(/^@@ /m).slice(1)) {
      const [title, ...lines] = page.split("\n");
      const body = lines
        .join("\n")
        .replace(LITERAL_OR_COMMENT, (_, literal) => (literal === undefined ? "" : this.protect(literal)));
      this.pages.set(titleOf(title), body.trim());
    }
  }

  /** A stand-in for plain text, which no markup matches. */
  protect(text) {
    return `\uE000${this.literals.push(text) - 1}\uE001`;
  }

  restore(text) {
    return text.replace(/\uE000(\d+)\uE001/g, (_, index) => this.literals[index]);
  }

  /** The title of the page that a name leads to, if there is one. */
  find(name, seen = []) {
    const title = titleOf(name);
    if (!this.pages.has(title) || seen.includes(title)) return null;
    const target = this.pages.get(title).match(/^#REDIRECT \[\[(.+)\]\]$/)?.[1];
    return target ? this.find(target, [...seen, title]) : title;
  }

  expand(text, given = new Map()) {
    const start = text.indexOf("{{");
    const end = start < 0 ? 0 : closing(text, start);
    if (!end) return text;
    const call = text.slice(start, end);
    const value = call.startsWith("{{{") ? this.argument(call, given) : this.template(call, given);
    return text.slice(0, start) + value + this.expand(text.slice(end), given);
  }

  argument(call, given) {
    const [name, fallback] = split(call.slice(3, -3), "|");
    return given.get(name.trim()) ?? (fallback === undefined ? this.protect(call) : this.expand(fallback, given));
  }

  template(call, given) {
    const [name, ...parts] = split(call.slice(2, -2), "|");
    const title = this.find(`Template:${name.trim()}`);
    let place = 0;
    const pairs = parts.map((part) => {
      const [key, ...value] = split(part, "=");
      return [
        value.length ? key.trim() : String(++place),
        this.expand(value.length ? value.join("=") : key, given).trim(),
      ];
    });
    return title ? this.expand(this.pages.get(title), new Map(pairs)) : "[no template]";
  }
}
