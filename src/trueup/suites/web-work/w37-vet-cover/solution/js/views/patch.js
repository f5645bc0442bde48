const FIELDS = "input, textarea, select:focus";
let drawnAt = null;

/** The nodes from a child of `root` down to `node`. It is empty if there is no node. */
function pathTo(root, node) {
  return node && node !== root ? [...pathTo(root, node.parentNode), node] : [];
}

/** For each fresh field that is on the page already, and for all that holds it, the node on the page. */
function keptNodes(root, fresh) {
  const kept = new Map();
  for (const field of root.querySelectorAll(FIELDS)) {
    const [olds, news] = [pathTo(root, field), pathTo(fresh, fresh.getElementById(field.id))];
    if (olds.length === news.length) for (const [depth, node] of news.entries()) kept.set(node, olds[depth]);
  }
  return kept;
}

function updateField(field, twin) {
  const { value } = twin;
  if (field.textContent !== twin.textContent) field.replaceChildren(...twin.childNodes);
  if (field.value !== value) field.value = value;
}

function merge(parent, fresh, kept) {
  const children = [...fresh.childNodes];
  const staying = new Set(children.map((child) => kept.get(child)));
  for (const old of [...parent.childNodes]) if (!staying.has(old)) old.remove();
  let next = parent.firstChild;
  for (const child of children) {
    const old = kept.get(child);
    if (!old) {
      parent.insertBefore(child, next);
      continue;
    }
    if (old.matches(FIELDS)) updateField(old, child);
    else merge(old, child, kept);
    next = old.nextSibling;
  }
}

/**
 * Give `root` new children, but within a screen leave the fields where they are, with all that holds them. A new field
 * could not be given its undo history, a half-typed date, the part of a date that the caret is in, or an open list.
 */
export function patch(root, children) {
  const fresh = document.createDocumentFragment();
  fresh.append(...children);
  merge(root, fresh, drawnAt === location.hash ? keptNodes(root, fresh) : new Map());
  drawnAt = location.hash;
}
