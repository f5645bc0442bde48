let lastId = 0;

export function adopt({ title = "", done = false, children = [], folded = false }, foldedIds) {
  lastId += 1;
  const node = { id: lastId, title, done };
  if (folded) foldedIds.add(node.id);
  return { ...node, children: children.map((child) => adopt(child, foldedIds)) };
}

/** Every item in reading order, with its parent's place and its number. */
export function places(node, up = { node, number: [] }) {
  return node.children.flatMap((child, index) => {
    const place = {
      node: child,
      up,
      index,
      siblings: node.children,
      number: [...up.number, index + 1],
    };
    return [place, ...places(child, place)];
  });
}

export function leaves(node) {
  return node.children.length > 0 ? node.children.flatMap(leaves) : [node];
}

/** True, false or "mixed". */
export function tickOf(node) {
  const ticks = new Set(leaves(node).map((leaf) => leaf.done));
  return ticks.size > 1 ? "mixed" : ticks.has(true);
}

function detach({ node, up, siblings, index }, count = 1) {
  up.node.done = tickOf(up.node) === true;
  siblings.splice(index, count);
  return node;
}

export function toggle({ node }) {
  const done = tickOf(node) !== true;
  for (const leaf of leaves(node)) leaf.done = done;
}

export function shift(place, by) {
  const { siblings, index, up } = place;
  if (siblings[index + by]) {
    siblings.splice(index + by, 0, ...siblings.splice(index, 1));
    return;
  }
  const family = up.siblings?.[up.index + by]?.children;
  family?.splice(by < 0 ? family.length : 0, 0, detach(place));
}

export function indent(place) {
  place.siblings[place.index - 1]?.children.push(detach(place));
}

export function outdent(place) {
  const { node, up, siblings, index } = place;
  if (!up.siblings) return;
  const later = siblings.slice(index + 1);
  detach(place, later.length + 1);
  node.children.push(...later);
  up.siblings.splice(up.index + 1, 0, node);
}

/** Returns the item that becomes current. */
export function remove(place) {
  const { siblings, index, up } = place;
  if (!up.siblings && siblings.length === 1) return place.node;
  detach(place);
  return siblings[index] ?? siblings[index - 1] ?? up.node;
}
