import { element } from "./dom.js";
import { resolve, tokensOf } from "./tokens.js";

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
  unit: "{unit}px",
  radius: "{radius}px",
};
const { themes } = await (await fetch("tokens.json")).json();
const styleOf = (tokens) =>
  Object.entries(PROPERTIES)
    .map(([name, value]) => `--${name}: ${resolve(value, tokens)}`)
    .join("; ");

function drawPanel({ name }) {
  const tokens = tokensOf(themes, name);
  const swapped = { ...tokens, surface: resolve("{accent}", tokens), accent: resolve("{surface}", tokens) };
  return element(
    "section",
    { class: "panel", "data-theme": name, style: styleOf(tokens) },
    element("h2", {}, name),
    element(
      "div",
      { class: "row" },
      element("button", { testid: "primary" }, "Save"),
      element("button", { testid: "disabled", disabled: "" }, "Send"),
      element("a", { testid: "link", href: "#more" }, "Read more"),
    ),
    element("label", {}, "Name", element("input", { testid: "field", value: "???", "aria-invalid": "true" })),
    element(
      "div",
      { class: "panel", testid: "callout", style: styleOf(swapped) },
      element("p", {}, "A callout swaps the surface and the accent."),
      element("button", { testid: "inner" }, "Got it"),
    ),
  );
}

document.querySelector("main").append(...themes.map(drawPanel));
