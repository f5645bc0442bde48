import { element } from "./dom.js";
import { segments, tags } from "./fitting.js";
import { resolve, themeOf } from "./tokens.js";
import { toolbar } from "./toolbar.js";

const PROPERTIES = {
  surface: "{surface}",
  text: "on({surface})",
  accent: "{accent}",
  "on-accent": "on({accent})",
  hover: "{hover}",
  "on-hover": "on({hover})",
  muted: "mix({accent}, {surface}, 60%)",
  "on-muted": "on(mix({accent}, {surface}, 60%))",
  link: "readable({accent}, {surface})",
  wrong: "readable({danger}, {surface})",
  quiet: "readable(mix(on({surface}), {surface}, 40%), {surface})",
  line: "mix({surface}, on({surface}), 25%)",
  tint: "mix({surface}, {accent}, 15%)",
  unit: "{unit}px",
  radius: "{radius}px",
};
const { themes } = await (await fetch("tokens.json")).json();
const styleOf = (tokens) =>
  Object.entries(PROPERTIES)
    .map(([name, value]) => `--${name}: ${resolve(value, tokens)}`)
    .join("; ");

const part = (caption, ...content) =>
  element("div", { class: "part", testid: "part" }, element("h3", { class: "caption" }, caption), content);

function buttons(words) {
  return element(
    "div",
    { class: "row" },
    element("button", { class: "primary", testid: "primary" }, words.save),
    element("button", { class: "primary", testid: "disabled", disabled: "" }, words.send),
    element("a", { testid: "link", href: "#more" }, words.link),
  );
}

function field(words, id) {
  const invalid = { "aria-invalid": "true", "aria-describedby": id };
  const input = element("input", { testid: "field", dir: "auto", value: words.value, ...invalid });
  return element("div", { class: "field" }, element("label", {}, words.label, input), element("p", { id }, words.error));
}

function toggle(words) {
  const onclick = () => control.setAttribute("aria-checked", control.ariaChecked !== "true");
  const thumb = element("span", { testid: "thumb" });
  const control = element("button", { role: "switch", testid: "switch", "aria-checked": "true", onclick }, thumb);
  return element("label", { class: "toggle" }, control, words.switch);
}

function callout(words, tokens) {
  const swapped = { ...tokens, surface: resolve("{accent}", tokens), accent: resolve("{surface}", tokens) };
  return element(
    "div",
    { class: "callout", testid: "callout", style: styleOf(swapped) },
    element("p", {}, words.note),
    element("button", { class: "primary", testid: "inner" }, words.ok),
  );
}

function panel({ name, dir, tokens, words }, index) {
  return element(
    "section",
    { class: "panel", "data-theme": name, dir, style: styleOf(tokens) },
    element("div", { class: "title" }, element("h2", {}, name), element("p", {}, words.intro)),
    part("Buttons", buttons(words)),
    part("Field", field(words, `error-${index}`)),
    part("Choices", segments(words.segments, `segments-${index}`), toggle(words)),
    part("Toolbar", toolbar(words.actions, words.more)),
    part("Tags", tags(words.tags)),
    part("Callout", callout(words, tokens)),
  );
}

await document.fonts.load("600 14px Inter");
document.querySelector("main").append(...themes.map(({ name }, index) => panel(themeOf(themes, name), index)));
window.dispatchEvent(new Event("resize"));
