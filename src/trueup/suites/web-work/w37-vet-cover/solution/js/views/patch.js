/** The nodes from a child of `root` down to `node`. It is empty if `node` is not inside. */
function pathTo(root, node) {
  return node && node !== root && root.contains(node) ? [...pathTo(root, node.parentNode), node] : [];
}

/**
 * Give `root` new children, but leave a field that has the focus where it is, with all that holds it. A new field could
 * not be given its undo history, a half-typed date, or the part of a date that the caret is in.
 */
export function patch(root, children) {
  const fresh = document.createDocumentFragment();
  fresh.append(...children);
  const field = document.activeElement;
  const twin = field.matches("input, textarea") ? fresh.getElementById(field.id) : null;
  const [kept, replaced] = [pathTo(root, field), pathTo(fresh, twin)];
  if (!twin || kept.length !== replaced.length) return root.replaceChildren(fresh);
  if (field.value !== twin.value) field.value = twin.value;
  for (const [depth, node] of kept.entries()) {
    const siblings = [...replaced[depth].parentNode.childNodes];
    const index = siblings.indexOf(replaced[depth]);
    for (const old of [...node.parentNode.childNodes]) if (old !== node) old.remove();
    node.before(...siblings.slice(0, index));
    node.after(...siblings.slice(index + 1));
  }
}
