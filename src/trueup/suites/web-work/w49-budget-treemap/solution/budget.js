const SUFFIXES = { k: 1e3, m: 1e6 };

function pounds(text) {
  const bare = text.replace(/[(),]/g, "");
  const amount = Math.round(Number.parseFloat(bare || "0") * (SUFFIXES[bare.at(-1)] ?? 1));
  return text.startsWith("(") ? 0 - amount : amount;
}

function nodeOf({ id, name, plan = "", actual = "" }) {
  return { id, name, own: { plan: pounds(plan), actual: pounds(actual || plan) }, children: [] };
}

/** Every line by its id. The top has the empty id. */
export function readBudget(written) {
  const lines = [...new Map(written.map((line) => [line.id, line])).values()];
  const nodes = new Map(
    [{ id: "", name: "Whole budget" }, ...lines].map((line) => [line.id, nodeOf(line)]),
  );
  if (lines.some(({ parent }) => !nodes.has(parent))) {
    lines.push({ id: "unassigned", parent: "", name: "Unassigned" });
    nodes.set("unassigned", nodeOf(lines.at(-1)));
  }
  for (const { id, parent } of lines) {
    const node = nodes.get(id);
    node.parent = nodes.get(parent) ?? nodes.get("unassigned");
    node.parent.children.push(node);
  }
  return nodes;
}

export const totalOf = (node, figures) =>
  node.children.reduce((sum, child) => sum + totalOf(child, figures), node.own[figures]);

export const sumOf = (entries) => entries.reduce((sum, { amount }) => sum + amount, 0);

export function entriesOf(group, figures) {
  const entries = group.children.map((node) => ({
    name: node.name,
    amount: totalOf(node, figures),
    group: node.children.length ? node : null,
  }));
  if (group.own[figures]) entries.push({ name: "General", amount: group.own[figures] });
  entries.sort((a, b) => b.amount - a.amount || a.name.localeCompare(b.name));

  const tiled = entries.filter(({ amount }) => amount > 0);
  const whole = sumOf(tiled);
  const lost = ({ amount }) => (100 * amount) % whole;
  for (const entry of tiled) entry.share = Math.floor((100 * entry.amount) / whole);
  const left = tiled.reduce((points, { share }) => points - share, 100);
  for (const entry of tiled.toSorted((a, b) => lost(b) - lost(a)).slice(0, left)) entry.share += 1;
  return entries;
}
