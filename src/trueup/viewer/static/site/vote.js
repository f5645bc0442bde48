// Blind voting: two agents' pages for one task, in a random order, with nothing that tells whose they are.
import { element, segmented } from "../element.js";
import { change } from "./address.js";
import { instruction } from "./brief.js";
import { stateLabel } from "./comparing.js";
import { blank, heading, slot } from "./controls.js";
import { loadTask, loadTrial } from "./data.js";
import { counted } from "./figures.js";
import { pictureScreen } from "./live.js";

/** A click that comes sooner than this after a pair appears was meant for the pair before. */
const DOUBLE_CLICK_MS = 500;

const pairName = (keys) => keys.toSorted().join();
const anyOf = (all) => all[Math.floor(Math.random() * all.length)];

/** A pair that is not among those seen, from a task picked evenly. Both sides come from one run, which keeps the vote. */
function nextPair(index, seen) {
  for (const tasks = [...index.tasks]; tasks.length; ) {
    const [task] = tasks.splice(Math.floor(Math.random() * tasks.length), 1);
    const shown = [...task.trials.values()].flat().filter(({ pictured }) => pictured);
    const isOpen = (a, b) => a.agent !== b.agent && a.agent.run === b.agent.run && !seen.has(pairName([a.key, b.key]));
    const pairs = shown.flatMap((a) => shown.filter((b) => isOpen(a, b)).map((b) => [a, b]));
    if (pairs.length) return anyOf(pairs);
  }
  return null;
}

async function send([a, b], winner) {
  const body = JSON.stringify({ a: a.key, b: b.key, winner });
  const reply = await fetch("votes", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

function ballot(pair, details, task, wanted, choose) {
  const opened = (detail, viewport) => detail.views.find((view) => view.viewport === viewport);
  const viewports = [...new Set(details[0].views.map(({ viewport }) => viewport))].filter((one) =>
    opened(details[1], one),
  );
  const viewport = viewports.includes(wanted) ? wanted : viewports[0];
  const button = (winner, label, key, kind) =>
    element(
      "button",
      {
        type: "button",
        class: `button ${kind}`,
        "aria-disabled": true,
        onclick: ({ currentTarget, detail }) => currentTarget.ariaDisabled || detail > 1 || choose(winner),
      },
      label,
      element("kbd", { "aria-hidden": true }, key),
    );
  if (!viewport)
    return [
      blank("These pages have no pictures to compare", "Their files may be damaged."),
      button(null, "Skip", "s", "more"),
    ];
  const views = details.map((detail) => opened(detail, viewport));
  const design = views[0].pictures.design?.name === "Design" && views[0].pictures.design;
  const side = (title, picture) =>
    element("figure", {}, element("figcaption", {}, title), pictureScreen(picture, title, viewport));
  const choices = viewports.map((one) => [one, stateLabel(one)]);
  const [width, height] = viewport.split("x");
  return [
    element(
      "div",
      { class: "asked" },
      element("h2", {}, pair[0].task.title),
      viewports.length > 1 && segmented("Viewport", choices, viewport, (to) => change({ viewport: to })),
    ),
    element(
      "div",
      { class: "candidates", style: `--width: ${width}; --height: ${height}` },
      side("Page A", views[0].pictures.page),
      side("Page B", views[1].pictures.page),
    ),
    element(
      "div",
      { class: "choices" },
      button("a", "A is better", "a", "strong"),
      button("tie", "A tie", "t", ""),
      button(null, "Skip", "s", ""),
      button("b", "B is better", "b", "strong"),
    ),
    element(
      "div",
      { class: "given" },
      element(
        "section",
        { class: "card" },
        element("header", {}, element("h2", {}, "What both were asked")),
        instruction(task.instruction),
      ),
      design &&
        element(
          "section",
          { class: "card" },
          element("header", {}, element("h2", {}, "The design")),
          pictureScreen(design, "The design", viewport),
        ),
    ),
  ];
}

export function votePage(index) {
  const top = heading("Which page is better?", "Names and scores are hidden, and the sides are drawn at random.");
  const status = element("p", { class: "tally", role: "status" });
  const body = slot("div", { class: "ballot" });
  const skipped = new Set();
  const unvoted = (passed) => nextPair(index, new Set([...index.votes.pairs.map(pairName), ...passed]));
  let [pair, state, isReady] = [unvoted([]), {}, false];
  const tally = () => `${counted(index.votes.pairs.length, "vote")} so far`;

  async function show() {
    await body.show([pair?.map(({ key }) => key), state.viewport], async () => {
      if (!index.served) return blank("An export cannot keep votes", "Open the run itself with trueup view.");
      if (!pair)
        return blank("Nothing is left to vote on", "A vote needs two agents' pages for one task, from one run.");
      const [task, ...details] = await Promise.all([loadTask(pair[0].task), ...pair.map(loadTrial)]);
      return ballot(pair, details, task, state.viewport, choose);
    });
    isReady = Boolean(pair) && index.served;
    for (const button of body.querySelectorAll("[aria-disabled]"))
      setTimeout(() => button.removeAttribute("aria-disabled"), DOUBLE_CLICK_MS);
  }

  async function choose(winner) {
    if (!isReady || (winner && !body.querySelector(".candidates"))) return;
    isReady = false;
    try {
      if (winner) index.votes = await send(pair, winner);
      const said = index.votes.saved ? "Saved." : "That pair had a vote already, which stands.";
      status.textContent = winner ? `${said} ${tally()}` : tally();
      const last = pairName(pair.map(({ key }) => key));
      pair = unvoted(skipped.add(last));
      if (!pair) {
        skipped.clear();
        pair = unvoted([last]) ?? unvoted([]);
        if (pair) status.textContent += ". Only skipped pairs are left.";
      }
    } catch (error) {
      status.textContent = `The vote was not saved: ${error.message}`;
    }
    await show();
  }

  const onKey = (winner) => (event) => event.repeat || choose(winner);
  status.textContent = tally();
  top.append(status);
  return {
    title: "Vote",
    element: element("div", { class: "page voting" }, top, body),
    keys: { a: onKey("a"), b: onKey("b"), t: onKey("tie"), s: onKey(null) },
    update(to) {
      state = to;
      show();
    },
  };
}
