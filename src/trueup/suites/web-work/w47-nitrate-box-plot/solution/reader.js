/** What keeps new results from disturbing the reader. */

let isPressed = false;
let waiting;

function release() {
  isPressed = false;
  // The click comes after the release, and must still find its point.
  setTimeout(() => {
    waiting?.();
    waiting = undefined;
  });
}

addEventListener("pointerdown", ({ button, target }) => {
  isPressed = button === 0 && target.matches("circle");
});
addEventListener("pointerup", release);
addEventListener("pointercancel", release);

/** Makes a change now, or once the point that is held down is let go. Only the latest change waits. */
export function afterPress(change) {
  waiting = isPressed ? change : undefined;
  if (!isPressed) change();
}

const landmarks = () => [...document.querySelectorAll(".controls, g[data-site], tbody tr")];
const nameOf = (node) => `${node.tagName} ${node.dataset.site ?? node.cells?.[0].textContent}`;

/** Makes a change, and scrolls so that the topmost lane or row in the window stays where it was. */
export function keepingPlace(change) {
  const seen = landmarks()
    .map((node) => ({ name: nameOf(node), box: node.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > 0);
  change();
  const nodes = new Map(landmarks().map((node) => [nameOf(node), node]));
  const anchor = seen.find(({ name }) => nodes.has(name));
  if (anchor) scrollBy(0, nodes.get(anchor.name).getBoundingClientRect().top - anchor.box.top);
}
