import {
  adopt,
  indent,
  leaves,
  outdent,
  places,
  remove,
  shift,
  tickOf,
  toggle,
} from "./outline.js";

const tree = document.querySelector("[role=tree]");
const folded = new Set();
const past = [];
let root = adopt({ children: await (await fetch("outline.json")).json() }, folded);
let current = root.children[0].id;
// While a title is typed: the outline as it was before, to go back to.
let editing = null;

const here = () => places(root).find(({ node }) => node.id === current);
const isHidden = ({ up }) => Boolean(up) && (folded.has(up.node.id) || isHidden(up));
const shown = () => places(root).filter((place) => !isHidden(place));
const snapshot = () => structuredClone({ root, current });
const label = ({ node, number }) => `${number.join(".")} ${node.title}`;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function item(place) {
  const { node, number } = place;
  const row = make("div", {
    role: "treeitem",
    tabIndex: node.id === current ? 0 : -1,
    ariaLabel: node.title,
    ariaLevel: number.length,
    ariaChecked: tickOf(node),
    ariaExpanded: node.children.length > 0 ? !folded.has(node.id) : null,
  });
  row.style.setProperty("--depth", number.length - 1);
  const text =
    editing && node.id === current
      ? make("input", { ariaLabel: "Title", value: node.title })
      : make("span", { textContent: label(place) });
  text.dataset.testid = "row";
  row.append(make("span", { className: "tick" }), text);
  row.onclick = ({ target }) => {
    if (target.matches("input")) return;
    if (editing) finish(true);
    if (places(root).some((one) => one.node.id === node.id)) current = node.id;
    render();
  };
  return row;
}

function render() {
  for (let { up } = here(); up; up = up.up) folded.delete(up.node.id);
  tree.replaceChildren(...shown().map(item));
  const all = leaves(root);
  document.querySelector("[data-testid=progress]").textContent =
    `${all.filter((leaf) => leaf.done).length} of ${all.length} done`;
  document.querySelector("[data-testid=current]").textContent = label(here());
  (tree.querySelector("input") ?? tree.querySelector("[tabindex='0']")).focus();
}

function record(before) {
  if (JSON.stringify(before.root) !== JSON.stringify(root)) past.push(before);
}

function change(edit) {
  const before = snapshot();
  edit(here());
  record(before);
}

function finish(keep) {
  const title = tree.querySelector("input").value.trim();
  if (keep && title) {
    here().node.title = title;
    record(editing);
  } else {
    ({ root, current } = editing);
  }
  editing = null;
}

function walk(by) {
  const rows = shown();
  current = rows[rows.findIndex(({ node }) => node.id === current) + by]?.node.id ?? current;
}

const KEYS = {
  ArrowUp: () => walk(-1),
  ArrowDown: () => walk(1),
  ArrowRight({ node }) {
    if (!folded.delete(current)) current = node.children[0]?.id ?? current;
  },
  ArrowLeft({ node, up }) {
    if (node.children.length > 0 && !folded.has(current)) folded.add(current);
    else if (up.siblings) current = up.node.id;
  },
  "Shift+ArrowUp": () => change((place) => shift(place, -1)),
  "Shift+ArrowDown": () => change((place) => shift(place, 1)),
  "Shift+ArrowRight": () => change(indent),
  "Shift+ArrowLeft"({ up, siblings, index }) {
    if (up.siblings && siblings[index + 1]) folded.delete(current);
    change(outdent);
  },
  " ": () => change(toggle),
  Delete: () =>
    change((place) => {
      current = remove(place).id;
    }),
  F2() {
    editing = snapshot();
  },
  Enter({ siblings, index }) {
    editing = snapshot();
    const added = adopt({}, folded);
    siblings.splice(index + 1, 0, added);
    current = added.id;
  },
  "Control+z"() {
    ({ root, current } = past.pop() ?? { root, current });
  },
};
const EDIT_KEYS = { Enter: () => finish(true), Escape: () => finish(false) };

tree.addEventListener("keydown", (event) => {
  const chord = `${event.ctrlKey ? "Control+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
  const action = (editing ? EDIT_KEYS : KEYS)[chord];
  if (!action) return;
  event.preventDefault();
  action(here());
  render();
});

render();
