// The keyboard: who gets a key, and the sheet that lists them all.
import { element } from "../element.js";
import { iconButton } from "./controls.js";

const SHORTCUTS = {
  Anywhere: [
    ["d", "Dark or light theme"],
    ["?", "This sheet"],
  ],
  "Gallery and matrix": [
    ["/", "Search"],
    ["j k", "Next or previous row of the matrix"],
  ],
  "A trial": [
    ["1 2 3 4", "Live, screenshots, difference, code"],
    ["← →", "Move the slider 1%, or 5% with Shift"],
    ["Home End", "Slider to either edge"],
    ["j k", "Next or previous task"],
    ["Esc", "Back to the list"],
  ],
  Voting: [
    ["a b", "That page is better"],
    ["t", "A tie"],
    ["s", "Skip the pair"],
  ],
};

export function shortcutSheet() {
  const row = ([keys, what]) =>
    element(
      "div",
      {},
      element(
        "dt",
        {},
        keys.split(" ").map((key) => element("kbd", {}, key)),
      ),
      element("dd", {}, what),
    );
  const groups = Object.entries(SHORTCUTS).flatMap(([name, rows]) => [
    element("h3", {}, name),
    element("dl", {}, rows.map(row)),
  ]);
  const title = element(
    "header",
    {},
    element("h2", {}, "Keyboard shortcuts"),
    iconButton("fail", "Close", () => sheet.close()),
  );
  const onclick = ({ target }) => target === sheet && sheet.close();
  const sheet = element(
    "dialog",
    { class: "shortcuts", "aria-label": "Keyboard shortcuts", onclick },
    element("div", {}, title, groups),
  );
  return sheet;
}

/** `keys()` maps each key to its action. One that returns false leaves the key to the browser. */
export function listenForKeys(keys) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches?.("input[type=search]")) return;
    if (key === "Escape" && document.querySelector("dialog[open], :popover-open")) return;
    if (/^(Arrow|Home|End)/.test(key) && target.matches?.("select, .text")) return;
    if (document.querySelector("dialog[open]") && key !== "?" && key !== "d") return;
    const action = keys()[key];
    if (action && action(event) !== false) event.preventDefault();
  });
}
