// What the agent did, step by step. A tool call that failed is open from the start.
import { element } from "../element.js";
import { notice, verdictMark } from "./controls.js";
import { load } from "./data.js";
import { asCompact, asCount, asMoney, asTime, counted } from "./figures.js";
import { icon } from "./icons.js";

const LONGEST_GIST = 200;

function block(label, content) {
  const text = element("pre", { tabindex: 0, role: "group", "aria-label": label }, content.trimEnd());
  return element("div", { class: "call-part" }, element("small", {}, label), text);
}

function call({ name, arguments: given, status, output, pictures }) {
  const gist = (given[0]?.[1] ?? output).slice(0, LONGEST_GIST);
  const result = status === "skipped" ? "The attempt ended before this did." : output;
  const picture = ({ uri, width, height }) =>
    element(
      "a",
      { href: uri, target: "_blank", class: "call-picture" },
      element("img", { src: uri, width, height, loading: "lazy", alt: `The picture that ${name} returned` }),
    );
  return [
    element(
      "details",
      { class: "call", "data-status": status, open: status === "pass" ? null : "" },
      element("summary", {}, verdictMark(status), element("strong", {}, name), element("code", {}, gist), icon("down")),
      given.map(([label, value]) => block(label, value)),
      result.trim() && block("result", result),
    ),
    ...pictures.map(picture),
  ];
}

function step({ seconds, message, reasoning, tools, tokens, cost, subagent }, at) {
  const figures = [
    seconds > 0 && `at ${asTime(seconds)}`,
    tokens && `${asCompact(tokens)} tokens`,
    cost && asMoney(cost),
  ];
  return element(
    "li",
    { class: "agent-step" },
    element(
      "header",
      {},
      element("strong", {}, `Step ${at + 1}${subagent ? ", by a subagent" : ""}`),
      element("span", {}, figures.filter(Boolean).join(" · ")),
    ),
    reasoning && element("p", { class: "reasoning", tabindex: 0 }, reasoning),
    message && element("p", { tabindex: 0 }, message),
    tools.flatMap(call),
  );
}

export async function stepList({ detail }) {
  const steps = await load(detail.steps);
  const calls = steps.flatMap(({ tools }) => tools);
  const failed = calls.filter(({ status }) => status === "fail").length;
  const list = element("ol", { class: "agent-steps", "aria-label": "The agent's steps" }, steps.map(step));
  let shown = -1;
  const next = () => {
    shown = (shown + 1) % failed;
    list.querySelectorAll(".call[data-status=fail] > summary")[shown].focus();
  };
  const counts = [counted(steps.length, "step"), counted(calls.length, "tool call"), ...detail.models];
  return [
    element(
      "p",
      { class: "step-counts" },
      element("span", {}, counts.join(" · ")),
      failed > 0 &&
        element("button", { type: "button", title: "Go to the next", onclick: next }, `${asCount(failed)} failed`),
    ),
    detail.reason && element("div", { class: "notices" }, notice(detail.reason)),
    list,
  ];
}
