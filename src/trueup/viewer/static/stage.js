// The pictures of one view: side by side, under a slider, or with their difference painted on.
import { element } from "./element.js";

export const MODES = new Map([
  ["side", "Side by side"],
  ["slider", "Slider"],
  ["difference", "Difference"],
]);

const percent = (part, whole) => `${(100 * part) / whole}%`;

/** Pictures stacked on one sheet. `marks` names the field of a finding that places it there. */
function sheet(layers, marks) {
  const width = Math.max(...layers.map(([picture]) => picture.width));
  const height = Math.max(...layers.map(([picture]) => picture.height));
  const images = layers.map(([picture, alt, kind = ""]) =>
    element(
      "div",
      { class: `layer ${kind}` },
      element("img", { src: picture.uri, alt, draggable: false, style: `width: ${percent(picture.width, width)}` }),
    ),
  );
  const style = `aspect-ratio: ${width} / ${height}; max-width: ${width}px`;
  return element(
    "div",
    { class: "sheet", style, "data-marks": marks, "data-width": width, "data-height": height },
    ...images,
  );
}

export const captioned = (caption, content) => element("figure", {}, element("figcaption", {}, caption), content);

/** Put the slider, if there is one, at a percentage of the width. */
export function setSplit(root, split) {
  const input = root.querySelector("input[type=range]");
  if (!input) return;
  input.value = split;
  input.parentNode.style.setProperty("--split", `${input.value}%`);
}

/** Give a box a divider that sets its `--split`. It is dragged anywhere on the box, or only `byHandle`. */
export function withSlider(box, moved, byHandle) {
  const move = (split) => {
    setSplit(box, split);
    moved?.(Number(input.value));
  };
  const label = "Share of the width that shows the design";
  const input = element("input", { type: "range", value: 50, "aria-label": label, oninput: () => move(input.value) });
  const divider = element("div", { class: "divider" });
  const handle = byHandle ? divider : box;
  // Phones drag a range only by its thumb, so the pointer is followed here.
  const follow = ({ clientX }) => {
    const { left, width } = box.getBoundingClientRect();
    move(Math.round((100 * (clientX - left)) / width));
  };
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") follow(event);
  });
  handle.addEventListener("pointermove", (event) => handle.hasPointerCapture(event.pointerId) && follow(event));
  box.classList.add("sliding");
  handle.classList.add("handle");
  box.append(divider, input);
  return box;
}

function slider({ design, page }, moved) {
  const both = sheet(
    [
      [page, "The page"],
      [design, "The design", "wiped"],
    ],
    "box",
  );
  return [captioned(`${design.name ?? "Design"} on the left, page on the right`, withSlider(both, moved))];
}

export function stage(pictures, mode, moved) {
  const { design, page, difference } = pictures;
  let figures = [
    design && captioned(design.name ?? "Design", sheet([[design, "The design"]], "design_box")),
    page && captioned("Page", sheet([[page, "The page"]], "box")),
  ];
  if (design && page && mode === "slider") figures = slider(pictures, moved);
  if (design && page && mode === "difference") {
    figures = [
      captioned(
        "Pixels that differ",
        sheet(
          [
            [page, "The page", "faded"],
            [difference, "Its difference from the design"],
          ],
          "box",
        ),
      ),
    ];
  }
  if (!design && !page) figures = [element("p", { class: "empty" }, "There is no picture of the page.")];
  return element("div", { class: "stage", tabindex: 0, role: "group", "aria-label": "The pictures" }, ...figures);
}

/** The page at several widths, each as wide as its share of them all. `shots` maps each label to its picture. */
export function widthsStage(shots) {
  const figures = shots.map(([label, picture]) => {
    const figure = captioned(label, sheet([[picture, `The page at ${label}`]], "none"));
    figure.style.flexGrow = Math.sqrt(picture.width);
    return figure;
  });
  return element("div", { class: "stage", tabindex: 0, role: "group", "aria-label": "The pictures" }, ...figures);
}

/** Boxes of one kind over the findings, on every sheet that has a place for them. Earlier ones of that kind go. */
function draw(root, kind, findings) {
  for (const old of root.querySelectorAll(`.${kind}`)) old.remove();
  return [...root.querySelectorAll(".sheet")].flatMap((one) =>
    findings
      .flatMap((finding) => [finding?.[one.dataset.marks], ...(finding?.[`other_${one.dataset.marks}es`] ?? [])])
      .filter((box) => box)
      .map((box) => {
        const [left, top, width, height] = box.map((value, at) =>
          percent(value, at % 2 ? one.dataset.height : one.dataset.width),
        );
        const style = `left: ${left}; top: ${top}; width: ${width}; height: ${height}`;
        return one.appendChild(element("div", { class: kind, style }));
      }),
  );
}

/** Trace many findings lightly. */
export const trace = (root, findings) => draw(root, "traced", findings);

/** Pick out one finding; with none, clear the mark. */
export function highlight(root, finding, reveal) {
  const marks = draw(root, "mark", [finding]);
  const first = marks.find((mark) => mark.parentNode === marks.at(-1).parentNode);
  if (reveal && first)
    first.scrollIntoView({ block: first.offsetHeight > innerHeight / 2 ? "start" : "center", inline: "nearest" });
}
