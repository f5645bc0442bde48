import { addressOf, pages, resolve } from "./manual.js";

export function h(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const link = (place, words, className = "") => h("a", { href: addressOf(place), className }, words);

function inline(text, page) {
  return text.split(/(`[^`]*`|\[[^\]`]*\]\([^)`]*\))/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("`")) return h("code", {}, piece.slice(1, -1));
    const [words, target] = piece.slice(1, -1).split("](");
    const place = resolve(target.startsWith("/") ? page.slug + target : target);
    return place ? link(place, words) : words;
  });
}

export function content(page) {
  const blocks = page.blocks.map((block) => {
    if (block.id) return h(block.tag, { id: `section-${block.id}`, tabIndex: -1 }, block.heading);
    if ("p" in block) return h("p", {}, ...inline(block.p, page));
    return h("figure", { style: `height: ${block.height}px` }, h("figcaption", {}, block.figure));
  });
  const neighbour = (word, by) => {
    const other = pages[pages.indexOf(page) + by];
    return other ? link({ page: other }, `${word}: ${other.title}`) : h("span");
  };
  const neighbours = h("div", { className: "neighbours" }, neighbour("Previous", -1), neighbour("Next", 1));
  return [h("h1", { tabIndex: -1 }, page.title), ...blocks, neighbours];
}
