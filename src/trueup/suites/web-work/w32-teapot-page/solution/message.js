/** A message with its arguments filled in. `plurals` is an Intl.PluralRules, and `numbers` an Intl.NumberFormat. */
export function format(source, values, plurals, numbers) {
  let at = 0;

  function take(pattern) {
    const found = pattern.exec(source.slice(at));
    at += found?.[0].length ?? 0;
    return found;
  }

  function argument(outer) {
    const [, name, kind, offset = 0] = take(/^\s*(\w+)\s*(?:,\s*(\w+)\s*,\s*(?:offset:\s*(\d+))?)?/);
    const value = values[name];
    const count = kind === "plural" ? value - offset : outer;
    const branches = new Map();
    for (let head; (head = take(/^\s*([^\s{}]+)\s*\{/)); at++) branches.set(head[1], message(count));
    take(/^\s*\}/);
    if (!kind) return typeof value === "number" ? numbers.format(value) : value;
    const wanted = kind === "plural" ? [`=${value}`, plurals.select(count)] : [value];
    return branches.get(wanted.find((key) => branches.has(key)) ?? "other");
  }

  function message(count) {
    let text = "";
    while (at < source.length && source[at] !== "}") {
      const quoted = take(/^'([{}#](?:''|[^'])*)'?/);
      if (quoted) text += quoted[1].replaceAll("''", "'");
      else if (take(/^''/)) text += "'";
      else if (take(/^\{/)) text += argument(count);
      else if (count !== undefined && take(/^#/)) text += numbers.format(count);
      else text += source[at++];
    }
    return text;
  }

  return message();
}
