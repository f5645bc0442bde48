import { element } from "./dom.js";
import { Wiki } from "./wiki.js";

const NOTE = /<ref(?: name="([^"]+)")?\s*(?:\/>|>(.*?)<\/ref>)/gs;
const INLINE = /('{5}|'{3}|'{2})|\[\[([^\]|]+)(?:\|([^\]]+))?\]\]([a-z]*)|\uE002(\d+)\uE003|(.[^'[\uE002]*)/gs;
const wiki = new Wiki(await (await fetch("export.wiki")).text());
const title = wiki.find(new URLSearchParams(location.search).get("page") ?? [...wiki.pages.keys()][0]);
const notes = [];

function markNote(_, name, text) {
  if (!name || !notes.some((note) => note.name === name)) notes.push({ name });
  const index = name ? notes.findIndex((note) => note.name === name) : notes.length - 1;
  notes[index].text ??= text;
  return `\uE002${index + 1}\uE003`;
}

function link(name, label) {
  const target = wiki.find(name);
  const href = target && `?page=${encodeURIComponent(target.replaceAll(" ", "_"))}`;
  return target ? element("a", { href }, inline(label)) : element("span", { testid: "missing" }, inline(label));
}

function inline(text) {
  const nodes = [];
  let [strong, em] = [false, false];
  for (const [, marks, name, label, trail, note, plain] of text.matchAll(INLINE)) {
    if (marks) {
      if (marks.length !== 2) strong = !strong;
      if (marks.length !== 3) em = !em;
      continue;
    }
    let node = plain && wiki.restore(plain);
    if (name) node = link(name, (label ?? name) + trail);
    if (note) node = element("sup", {}, element("a", { href: `#note-${note}` }, `[${note}]`));
    if (em) node = element("em", {}, node);
    nodes.push(strong ? element("strong", {}, node) : node);
  }
  return nodes;
}

function drawBlocks(root, text) {
  const headings = [];
  let lists = [];
  let paragraph = [];
  for (const line of [...text.split("\n"), ""]) {
    const heading = line.match(/^(===?)\s*(.+?)\s*\1\s*$/);
    const [, signs, rest] = line.match(/^([*#]*)\s*(.*)/);
    const isProse = !heading && !signs && rest;
    if (isProse) paragraph.push(rest);
    if (!isProse && paragraph.length) {
      root.append(element("p", {}, inline(paragraph.join(" "))));
      paragraph = [];
    }
    if (heading) {
      const node = root.appendChild(element(`h${heading[1].length}`, {}, inline(heading[2])));
      const id = node.textContent.replaceAll(" ", "_");
      const count = headings.filter((one) => one === id).length;
      headings.push(id);
      node.id = count ? `${id}_${count + 1}` : id;
    }
    const tags = [...signs].map((sign) => (sign === "*" ? "ul" : "ol"));
    const differs = lists.findIndex((list, depth) => list.localName !== tags[depth]);
    if (differs >= 0) lists = lists.slice(0, differs);
    for (const tag of tags.slice(lists.length)) {
      const outer = lists.at(-1);
      const parent = outer ? (outer.lastChild ?? outer.appendChild(element("li"))) : root;
      lists.push(parent.appendChild(element(tag)));
    }
    lists.at(-1)?.append(element("li", {}, inline(rest)));
  }
}

document.title = document.querySelector("h1").textContent = title ?? "No such page";
drawBlocks(
  document.querySelector("[data-testid=text]"),
  wiki.expand(wiki.pages.get(title) ?? "").replace(NOTE, markNote),
);
document
  .querySelector("#notes")
  .append(
    ...notes.map(({ text }, index) => element("li", { testid: "note", id: `note-${index + 1}` }, inline(text ?? ""))),
  );
