// The small parts that the site's pages share.
import { element, refill } from "../element.js";
import { asBrief } from "./figures.js";
import { icon } from "./icons.js";

/** What a trial with no score is called. */
export const UNSCORED = { pending: "Not run yet", error: "Error", damaged: "Damaged", undecided: "Not decided" };

export const heat = (score) => (score === null || score === undefined ? null : `--heat: ${score}`);

export function scoreChip(score, status = "undecided") {
  if (score !== null) return element("span", { class: "chip heat", style: heat(score) }, asBrief(score));
  return element("span", { class: "chip", "data-status": status }, UNSCORED[status] ?? UNSCORED.undecided);
}

export const agentLabel = (agent) =>
  element(
    "span",
    { class: "agent" },
    element("i", { style: `background: ${agent.color}` }),
    element("span", {}, agent.name),
  );

export const verdictMark = (status) =>
  element("span", { class: "verdict", "data-status": status, role: "img", "aria-label": status }, icon(status));

export const iconButton = (name, label, onclick) =>
  element("button", { type: "button", class: "round", "aria-label": label, title: label, onclick }, icon(name));

const withCode = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

export const notice = (text, more) =>
  element("p", { class: "notice" }, verdictMark("error"), element("span", {}, withCode(text), more));

export const blank = (title, text) =>
  element("div", { class: "blank" }, element("strong", {}, title), element("p", {}, text));

export const heading = (title, text) =>
  element("header", { class: "page-heading" }, element("h1", {}, title), element("p", {}, text));

/** Pairs of a name and its value. Those with no value are left out. */
export function facts(kind, pairs) {
  const known = pairs.filter(([, value]) => value && value !== "–");
  const pair = ([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value));
  return known.length ? element("dl", { class: kind }, known.map(pair)) : null;
}

export function menu(label, choices, current, choose) {
  const options = [...choices].map(([value, text]) => element("option", { value }, text));
  const select = element("select", { "aria-label": label, onchange: () => choose(select.value) }, options);
  select.selectedIndex = Math.max(
    0,
    options.findIndex((option) => option.value === String(current)),
  );
  return element("span", { class: "menu" }, select, icon("down"));
}

/** A table, which scrolls sideways by itself where it is too wide. */
export function table(label, head, rows, kind = "rows") {
  const names = head.map((name) => element("th", { scope: "col" }, name));
  const whole = element(
    "table",
    { class: kind, style: `--columns: ${head.length - 1}` },
    element("thead", {}, element("tr", {}, names)),
    element("tbody", {}, rows),
  );
  return element("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, whole);
}

/** A box that is made again only when what it depends on has changed. A late answer to an older call is dropped. */
export function slot(tag, attributes) {
  const box = element(tag, attributes);
  let shown;
  box.show = async (inputs, make) => {
    const signature = JSON.stringify(inputs);
    if (signature === shown?.signature) return shown.done;
    const mine = { signature };
    shown = mine;
    box.setAttribute("aria-busy", true);
    mine.done = (async () => make())()
      .catch((error) => blank("This could not be shown", error.message))
      .then((content) => {
        if (shown !== mine) return;
        box.removeAttribute("aria-busy");
        refill(box, content);
      });
    return mine.done;
  };
  return box;
}

/** Fills `list` a batch at a time, as its end comes near. Put `more` after the list. */
export function batches(list, size) {
  let [items, make] = [[], null];
  const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && add(), { rootMargin: "300px" });
  const add = () => {
    list.append(...items.slice(list.childElementCount, list.childElementCount + size).map(make));
    more.hidden = list.childElementCount >= items.length;
    // Watching anew asks again, since on a tall screen the end may still be near.
    watcher.disconnect();
    watcher.observe(more);
  };
  const more = element("button", { type: "button", class: "button more", onclick: add }, "Show more");
  return {
    more,
    reset(all, maker) {
      const isSame = make && all.length === items.length && all.every((item, at) => item === items[at]);
      if (isSame) return;
      [items, make] = [all, maker];
      list.replaceChildren();
      add();
    },
    reach(at) {
      while (list.childElementCount <= at && !more.hidden) add();
      return list.children[at];
    },
  };
}
