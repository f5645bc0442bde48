// The right side of a trial: each item's verdict and what is behind it, and the transcript.
import { dial, element } from "../element.js";
import { findingList, rank } from "../findings.js";
import { change } from "./address.js";
import { stateLabel } from "./comparing.js";
import { blank, facts, notice, UNSCORED, verdictMark } from "./controls.js";
import { load } from "./data.js";
import { asBrief, asCompact, asMoney, asSignificant, asTime, asWords, counted } from "./figures.js";
import { icon } from "./icons.js";

const STRIP_MARGIN = 6;

const text = (label, content) =>
  element("pre", { class: "text", tabindex: 0, role: "group", "aria-label": label }, content);

/** An item's findings, the worst first and each cause once, with the view or the journey's frame that it was seen in. */
export function findingsOf(item) {
  const all = item.checks.flatMap(({ findings, view, frame }) => findings.map((one) => ({ ...one, view, frame })));
  item.findings ??= [...new Map(all.map((one) => [JSON.stringify(one), one])).values()].sort(
    (a, b) => rank(a) - rank(b),
  );
  return item.findings;
}

export const framesOf = (item) => item.checks.flatMap(({ film }) => film);

export function scoreCard(trial, detail) {
  const passed = detail.items.filter(({ status }) => status === "pass").length;
  const open = !detail.complete && detail.range && `Incomplete: ${detail.range.map(asBrief).join(" to ")} is possible`;
  const figures = Object.entries(detail.figures).map(([name, value]) => [asWords(name), asSignificant(value)]);
  const counts = detail.items.length ? `${passed} of ${counted(detail.items.length, "item")} passed` : UNSCORED.damaged;
  const title = trial.score === null ? UNSCORED[trial.status] : counts;
  return [
    element(
      "div",
      { class: "score-card" },
      dial(trial.score),
      element(
        "div",
        {},
        element("h2", {}, title),
        element("p", {}, open || (detail.rulebook && `By the ${detail.rulebook} rulebook`)),
      ),
    ),
    facts("figures", [
      ["Time", asTime(trial.seconds)],
      ["Cost", detail.cost === null && detail.tokens ? "unknown" : asMoney(detail.cost)],
      ["Tokens", asCompact(detail.tokens)],
      ["Judge's cost", detail.is_judged && (detail.judge_cost === null ? "unknown" : asMoney(detail.judge_cost))],
      ...figures,
    ]),
  ];
}

/** A step that checks is shown as what it saw, against its own design. */
const placeOf = (item, frame) =>
  frame.view ? { view: frame.view, frame: null, mode: null } : { frame: framesOf(item).indexOf(frame) };

function filmStrip(item, film, current) {
  const shot = (frame) =>
    element(
      "li",
      { "data-ok": frame.ok },
      element(
        "button",
        {
          type: "button",
          class: "shot",
          "aria-pressed": frame === current,
          title: frame.text,
          onclick: () => change({ ...placeOf(item, frame), finding: null, step: null }),
        },
        frame.picture
          ? element("img", { src: frame.picture, alt: "", loading: "lazy" })
          : element("span", { class: "unshot" }, "No picture"),
        element("span", { class: "step-caption" }, verdictMark(frame.ok ? "pass" : "fail"), `Step ${frame.step}`),
        frame.text && element("code", {}, frame.text),
      ),
    );
  const strip = element("ol", { class: "film", "aria-label": "The journey's steps" }, film.map(shot));
  const wanted = strip.children[film.includes(current) ? film.indexOf(current) : film.findIndex(({ ok }) => !ok)];
  if (wanted)
    requestAnimationFrame(() =>
      strip.scrollTo(wanted.offsetLeft + wanted.offsetWidth + STRIP_MARGIN - strip.clientWidth, 0),
    );
  return strip;
}

function checkRow(item, check, frame) {
  const amount = asSignificant(check.measured);
  const measured = check.measured !== null && (check.check === "judge" ? `rated ${amount} of 5` : `measured ${amount}`);
  const onclick = () => change({ view: check.view, viewport: null, frame: null, finding: null });
  const where = stateLabel(check.state);
  return element(
    "li",
    {},
    element(
      "div",
      { class: "check" },
      verdictMark(check.status),
      element(
        "span",
        {},
        element("strong", {}, check.check),
        " ",
        check.view ? element("button", { type: "button", class: "where", onclick }, where) : where,
      ),
      element("span", {}, measured),
    ),
    check.question && element("p", { class: "said question" }, check.question),
    (check.ruling || check.reason) &&
      element("p", { class: "said" }, check.ruling && [element("strong", {}, `${check.ruling}.`), " "], check.reason),
    check.film.length > 0 && filmStrip(item, check.film, frame),
  );
}

function itemRow(item, { item: open, finding, frame, mode }, preview) {
  const findings = findingsOf(item);
  const select = (chosen) => {
    const onPicture = chosen.view && { view: chosen.view, layout: "side", mode: mode === "difference" ? mode : null };
    change({ item: item.id, finding: findings.indexOf(chosen), frame: null, step: null, ...onPicture });
    if (chosen.view || chosen.frame >= 0) document.querySelector(".comparison").scrollIntoView({ block: "nearest" });
  };
  const onclick = () => {
    const view = (findings.find((one) => one.view) ?? item.checks.find((one) => one.view))?.view;
    const failed = framesOf(item).find(({ ok }) => !ok);
    const opened = { item: item.id, frame: null, ...(view && { view }), ...(failed && placeOf(item, failed)) };
    change({ finding: null, ...(item === open ? { item: "-", frame: null } : opened) });
  };
  return element(
    "li",
    { class: "item" },
    element(
      "button",
      { type: "button", "aria-expanded": item === open, onclick },
      verdictMark(item.status),
      element("strong", {}, item.id),
      element("span", { class: "stake" }, item.stake),
      element("span", { class: "earned" }, asBrief(item.score)),
      icon("down"),
    ),
    item === open && [
      element(
        "ul",
        { class: "checks" },
        item.checks.map((check) => checkRow(item, check, frame)),
      ),
      findings.length > 0 && findingList(findings, { preview, select, chosen: finding }),
    ],
  );
}

export function evidence(now, preview) {
  const { detail, trial } = now;
  const gate = ({ message, actual }) => [notice(message), actual && text("The log", actual)];
  const waiting = trial.status === "pending" && "The run has not got this far. Run the same command again to go on.";
  const advice = trial.status === "error" && [
    element("br"),
    "This is not held against the agent. Run the same command to try it again.",
  ];
  const notices = [
    (detail.reason || waiting) && notice(detail.reason || waiting, advice),
    ...detail.gates.flatMap(gate),
  ].filter(Boolean);
  return [
    notices.length > 0 && element("div", { class: "notices" }, notices),
    detail.items.length > 0 &&
      element(
        "ul",
        { class: "items" },
        detail.items.map((item) => itemRow(item, now, preview)),
      ),
  ];
}

export async function transcript({ detail }) {
  if (!detail.transcript) return blank("No transcript", "The agent printed nothing.");
  return text("The transcript", await load(detail.transcript));
}
