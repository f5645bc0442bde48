/** A copy of the template with this class. */
export function fromTemplate(name) {
  return document.querySelector(`template.${name}`).content.firstElementChild.cloneNode(true);
}

/** Leaves an unchanged text alone, so that a selection in it survives. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Gives `parent` these children. The others go round `fixed`, which is never moved. */
export function arrange(parent, children, fixed) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = null;
  for (const child of children.toReversed()) {
    const isPlaced = child.parentNode === parent && child.nextSibling === next;
    if (!isPlaced && child !== fixed) parent.insertBefore(child, next);
    next = child;
  }
}
