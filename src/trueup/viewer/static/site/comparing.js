// The left side of a trial: the page against its reference in one of four modes, or one step of a journey.
import { element, segmented } from "../element.js";
import { captioned, highlight, setSplit, stage, trace, withSlider } from "../stage.js";
import { change } from "./address.js";
import { codePane } from "./code.js";
import { blank, facts, menu, slot, verdictMark } from "./controls.js";
import { load } from "./data.js";
import { asPercent, asSignificant } from "./figures.js";
import { liveScreen, pictureScreen, scrollTogether, shareOf, sizeOf } from "./live.js";

export const COMPARE_MODES = new Map([
  ["live", "Live"],
  ["screenshots", "Screenshots"],
  ["difference", "Difference"],
  ["code", "Code"],
]);
const STEPS = new Map([
  [0, "Top"],
  [50, "Middle"],
  [100, "End"],
]);
const LAYOUTS = new Map([
  ["slider", "Slider"],
  ["side", "Side by side"],
]);
const MOST_TRACED = 40;
const REST_MS = 120;
const WITHHELD = "It is hidden material, which this export leaves out.";

export const stateLabel = (state) => state.replace(/(\d)x(\d)/g, "$1×$2").replace(/@[\d.]+x/g, "");
/** Leave a journey's frame, and the finding that led to it, for a mode. */
export const showMode = (mode, now, more) =>
  change({ mode, frame: null, ...(now?.frame && { finding: null }), ...more });
const designAt = (detail, viewport) =>
  detail.views.find((view) => view.viewport === viewport && view.pictures.design)?.pictures.design;
const whyNoReference = (task) => (task.withheld ? WITHHELD : "This task has no reference page.");
const whyNoPage = (detail) =>
  detail.withheld ? WITHHELD : detail.reason || detail.gates[0]?.message || "The trial left no page.";

async function liveStage({ detail, task, viewport, scripts, layout }) {
  if (!detail.page) return blank("No page to open", whyNoPage(detail));
  const design = designAt(detail, viewport);
  const [reference, page] = await Promise.all([
    task.page
      ? liveScreen(task.page, "The reference", viewport, scripts)
      : design && pictureScreen(design, "The design", viewport),
    liveScreen(detail.page, "The page", viewport, scripts),
  ]);
  const [width, height] = sizeOf(viewport);
  const name = task.page ? "Reference" : "Design";
  const staged = (...figures) =>
    element("div", { class: "stage live", style: `--width: ${width}; --height: ${height}` }, figures);
  if (!reference) return staged(captioned("Page", page));
  scrollTogether(reference, page);
  if (layout === "side" || page.querySelector(".blank"))
    return staged(captioned(name, reference), captioned("Page", page));
  const both = element("div", {}, page, element("div", { class: "layer wiped" }, reference));
  return staged(captioned(`${name} on the left, page on the right`, withSlider(both, moveSlider, true)));
}

async function codeStage({ detail, task, state }) {
  const [reference, answer] = await Promise.all([task.code && load(task.code), detail.code && load(detail.code)]);
  return element(
    "div",
    { class: "code" },
    (reference || task.withheld) &&
      codePane("Reference", reference, whyNoReference(task), state.reference, (name) => change({ reference: name })),
    codePane("Answer", answer, whyNoPage(detail), state.file, (name) => change({ file: name })),
  );
}

async function pictureStage({ detail, view, mode, layout }) {
  if (!view)
    return blank(
      "No picture of the page",
      detail.page ? "No check took one. Press 1 to see it live." : whyNoPage(detail),
    );
  if (mode !== "difference") return stage(view.pictures, layout, moveSlider);
  if (!view.difference)
    return blank("Nothing to compare with", view.withheld ? WITHHELD : "No design was compared with this view.");
  return stage({ ...view.pictures, difference: await load(view.difference) }, "difference");
}

let settling;
/** Browsers ration changes of the address, so a drag or a held key is written there once it rests. */
function moveSlider(split) {
  clearTimeout(settling);
  settling = setTimeout(() => document.querySelector(".sliding") && change({ split }), REST_MS);
}

function filmStage({ frame }) {
  const caption = element(
    "span",
    { class: "step-caption" },
    verdictMark(frame.ok ? "pass" : "fail"),
    `Step ${frame.step}`,
  );
  const picture = frame.picture
    ? element("img", { src: frame.picture, alt: `The screen after step ${frame.step}` })
    : blank("No picture", "None was kept of this step.");
  return element(
    "div",
    { class: "stage still", tabindex: 0, role: "group", "aria-label": "The step" },
    captioned([caption, frame.text && element("code", {}, frame.text)], picture),
  );
}

function toolbar({ detail, task, view, viewport, viewports, mode, layout, step, frame, scripts }, allowScripts) {
  const chooseMode = (to) => showMode(to, { frame });
  const modes = segmented("How to compare", COMPARE_MODES, frame ? null : mode, chooseMode);
  if (frame || mode === "code" || (mode === "live" ? !detail.page : !view)) return modes;
  const named = (labels) => labels.map((label) => [label, stateLabel(label)]);
  const views = named(detail.views.map(({ label }) => label));
  const hasTwo =
    mode === "live" ? task.page || designAt(detail, viewport) : mode === "screenshots" && view.pictures.design;
  const toggle = { type: "button", class: "switch", role: "switch", "aria-checked": scripts, onclick: allowScripts };
  return [
    modes,
    mode === "live" && element("button", toggle, "Scripts"),
    hasTwo && segmented("Layout", LAYOUTS, layout, (to) => change({ layout: to })),
    segmented("Scroll step", STEPS, step, (to) => change({ step: to, finding: null })),
    mode === "live"
      ? viewports.length > 1 && menu("Viewport", named(viewports), viewport, (to) => change({ viewport: to }))
      : views.length > 1 &&
        menu("View", views, view.label, (to) => change({ view: to, viewport: null, finding: null })),
  ];
}

/** The share of differing pixels in the rows of the picture that are in sight. */
function differenceInSight(box, { rows, columns }) {
  const [scroller, sheet] = [".stage", ".sheet"].map((part) => box.querySelector(part)?.getBoundingClientRect());
  if (!sheet?.height) return null;
  const rowAt = (y) => Math.round(Math.min(1, Math.max(0, (y - sheet.top) / sheet.height)) * rows.length);
  const seen = rows.slice(rowAt(scroller.top), rowAt(scroller.bottom));
  return seen.length ? seen.reduce((sum, count) => sum + count, 0) / (seen.length * columns) : null;
}

export function comparison() {
  const [tools, shown, strip] = ["tools", "shown", "strip"].map((name) => slot("div", { class: name }));
  const inSight = element("span");
  let [latest, difference, scriptsFor, placed, placedTop, resting] = [null, null, null, null, null, null];
  const measure = () => {
    inSight.textContent = asPercent(difference && differenceInSight(shown, difference));
  };
  shown.addEventListener("scroll", measure, { capture: true });
  new ResizeObserver(measure).observe(shown);

  const ownFinding = () => (latest?.finding?.view === latest?.view?.label ? latest?.finding : null);
  const pictures = () => shown.querySelector(".stage:not(.live, .still)");

  /** A scroll by hand goes into the address once it rests. */
  function keepPlace(share) {
    const from = latest;
    clearTimeout(resting);
    resting = setTimeout(() => {
      if (latest !== from || !shown.isConnected) return;
      placed[1] = Math.round(1e4 * Math.min(1, Math.max(0, share))) / 100;
      change({ step: placed[1] });
    }, REST_MS);
  }
  shown.addEventListener("scrolled", ({ detail }) => keepPlace(detail));
  shown.addEventListener(
    "scroll",
    ({ target }) => {
      if (target !== pictures() || target.scrollTop === placedTop) return;
      placedTop = null;
      keepPlace(shareOf(target));
    },
    { capture: true },
  );

  function place({ step, finding, findings, state }) {
    setSplit(shown, state.split ?? 50);
    trace(shown, findings.slice(0, MOST_TRACED));
    const wanted = [shown.firstChild, step, finding];
    const moves = wanted.some((part, at) => part !== placed?.[at]);
    placed = wanted;
    const scroller = pictures();
    if (moves && step !== null) {
      for (const screen of shown.querySelectorAll(".screen")) screen.scrollToShare(step / 100);
      scroller?.scrollTo(0, (step / 100) * (scroller.scrollHeight - scroller.clientHeight));
    }
    highlight(shown, ownFinding(), moves && step === null);
    if (moves) placedTop = scroller?.scrollTop;
  }

  async function figures({ detail, view, mode, frame }) {
    difference = null;
    const found = view?.difference ? await load(view.difference) : null;
    if (latest.view === view) difference = found;
    const times = (ratio) => ratio !== null && `${asSignificant(ratio)}×`;
    return facts("figures", [
      ["Pixels that differ", asPercent(found?.share)],
      ["In sight", found && !frame && mode !== "live" && mode !== "code" && inSight],
      ...detail.ratios.map(([name, ratio]) => [name, times(ratio)]),
    ]);
  }

  /** Scripts are allowed for one trial at a time, and never by a link. */
  async function update(given) {
    const scripts = scriptsFor === given.trial;
    const now = { ...given, scripts };
    const { trial, mode, layout, view, viewport, step, frame, state } = now;
    latest = now;
    const allowScripts = () => {
      scriptsFor = scripts ? null : trial;
      update(latest);
    };
    tools.show([trial.key, mode, layout, view?.label, viewport, step, !frame, scripts], () =>
      toolbar(now, allowScripts),
    );
    const [inputs, make] = frame
      ? [[frame], filmStage]
      : ({ live: [[viewport, scripts, layout], liveStage], code: [[state.file, state.reference], codeStage] }[mode] ?? [
          [view?.label, layout],
          pictureStage,
        ]);
    const measured = strip.show([trial.key, view?.label, mode, !frame], () => figures(now));
    await shown.show([trial.key, mode, ...inputs], () => make(now));
    if (latest !== now) return;
    place(now);
    await measured;
    // The figures take room from the pictures, which changes what a share of their height is.
    if (latest === now && pictures()?.scrollTop === placedTop && placedTop > 0) {
      placed = null;
      place(now);
    }
    measure();
  }

  return {
    element: element(
      "section",
      { class: "comparison", "aria-label": "The page and its reference" },
      tools,
      shown,
      strip,
    ),
    update,
    preview: (finding) => highlight(shown, finding ?? ownFinding(), false),
    slideTo(split) {
      const isThere = !shown.hasAttribute("aria-busy") && shown.querySelector(".sliding");
      setSplit(shown, split);
      if (isThere) moveSlider(split);
      return isThere;
    },
    split: () => Number(shown.querySelector("input[type=range]")?.value ?? latest?.state.split ?? 50),
  };
}
