import { element } from "./dom.js";

const TAG_ROWS = 2;
const SEGMENT_PADDING = 12;

/** Shows the longest run of `items` from the first for which `fits` holds, given how many are left over. */
export function showMost(items, fits) {
  for (let count = items.length; count >= 0; count--) {
    for (const [index, item] of items.entries()) item.hidden = index >= count;
    if (fits(items.length - count)) return;
  }
}

export function segments(labels, name) {
  const texts = labels.map((label) => element("span", {}, label));
  const boxes = texts.map((text, index) =>
    element("label", { testid: "segment" }, element("input", { type: "radio", name, checked: index === 0 }), text),
  );
  const group = element("div", { class: "segments", role: "radiogroup" }, boxes);
  window.addEventListener("resize", () => {
    group.classList.remove("segments--stacked");
    const isTight = texts.some((text) => text.offsetWidth > text.parentNode.clientWidth - 2 * SEGMENT_PADDING);
    group.classList.toggle("segments--stacked", isTight);
  });
  return group;
}

export function tags(labels) {
  // The ellipsis goes by the direction of the box, so the box takes that of its text.
  const items = labels.map((label) => element("li", { testid: "tag", dir: "auto" }, new Text(label)));
  const rest = element("li", { testid: "rest", dir: "ltr" });
  const list = element("ul", { class: "tags" }, items, rest);
  function fits(left) {
    Object.assign(rest, { hidden: left === 0, textContent: `+${left}` });
    const tops = [...list.children].filter((item) => !item.hidden).map((item) => item.offsetTop);
    return new Set(tops).size <= TAG_ROWS;
  }
  window.addEventListener("resize", () => showMost(items, fits));
  return list;
}
