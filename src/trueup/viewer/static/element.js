/** Make an element. Strings among the children become text, never markup. Absent attributes and children are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child));
  return made;
}

/** A row of buttons of which one is pressed. `choices` maps each value to its label. */
export function segmented(label, choices, current, choose) {
  const buttons = [...choices].map(([value, text]) =>
    element("button", { type: "button", "aria-pressed": value === current, onclick: () => choose(value) }, text),
  );
  return element("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons);
}

const nameOf = (control) =>
  [control.closest("[role=group]")?.ariaLabel, control.tagName, control.ariaLabel ?? control.textContent].join();

/** Replace what a box holds. The keyboard stays on the control of the same name, or else on the one now pressed. */
export function refill(box, ...children) {
  const controls = () => [...box.querySelectorAll("a, button, select, input, [tabindex]")];
  const [before, focused] = [controls(), document.activeElement];
  const namesakes = (all) => all.filter((one) => nameOf(one) === nameOf(focused));
  const place = before.includes(focused) ? namesakes(before).indexOf(focused) : -1;
  box.replaceChildren(...children.flat().filter((child) => child));
  if (place < 0) return;
  const after = controls();
  const same = namesakes(after)[place] ?? (after.length === before.length ? after[before.indexOf(focused)] : null);
  (same ?? box.querySelector("[aria-pressed=true]") ?? after[0])?.focus({ preventScroll: true });
}

/** A score from 0 to 1 in a ring. */
export function dial(score) {
  const grade = score >= 0.9 ? "good" : score >= 0.6 ? "fair" : "poor";
  const figure = element("strong", {}, score === null ? "–" : score.toFixed(3));
  return element("div", { class: "dial", style: `--score: ${score ?? 0}`, "data-grade": grade }, figure);
}
