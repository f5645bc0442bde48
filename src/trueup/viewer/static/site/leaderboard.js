// The ranking, with how sure it is.
import { element } from "../element.js";
import { address } from "./address.js";
import { costCard, failureCard, gapCard, isLevel, ratingCard, tagCard, unstableCard } from "./breakdowns.js";
import { intervalBar, quarterScale } from "./charts.js";
import { agentLabel, heading, notice, slot } from "./controls.js";
import { asBrief, asCount, asMoney, asScore, asTime, counted } from "./figures.js";
import { provenance } from "./provenance.js";

function remarks(row, gap) {
  return [
    gap?.noise && `${isLevel(gap) ? "level with" : "within noise of"} ${gap.a}`,
    row.look && "with a browser and trueup's tools",
    row.cost !== null && row.unpriced > 0 && `cost unknown in ${counted(row.unpriced, "trial")}`,
    row.provisional && "provisional",
    row.errors > 0 && counted(row.errors, "error"),
    row.missing > 0 && `${asCount(row.missing)} to run`,
  ].filter(Boolean);
}

/** An agent that used no model has no cost, which is not the same as a model with no price. */
function totalCost({ cost, unpriced, input_tokens }) {
  if (cost === null) return input_tokens ? "unknown" : null;
  return `${unpriced ? "≥ " : ""}${asMoney(cost)}`;
}

function ranking(index) {
  const { leaderboard, gaps } = index.summary;
  const hasCost = leaderboard.some(totalCost);
  const standing = (row, at) => {
    const agent = index.agentNamed.get(row.agent);
    const gap = gaps.find(({ a, b }) => a === leaderboard[at - 1]?.agent && b === row.agent);
    const span = row.interval?.map(asBrief).join(" to ");
    const model = agent.config.model?.replace(/@https?:.*/, "");
    const cost = totalCost(row);
    const about = [
      row.models.join(", ") || model || (agent.config.harness !== agent.name && agent.config.harness),
      counted(row.trials, "trial"),
    ];
    return element(
      "li",
      {},
      element(
        "a",
        { class: "standing", href: address("gallery", { agent: agent.name, order: "lowest" }) },
        element(
          "span",
          { class: "rank" },
          row.mean === null ? "–" : String(1 + leaderboard.findIndex(({ mean }) => mean === row.mean)),
        ),
        element(
          "span",
          { class: "who" },
          agentLabel(agent),
          element("small", {}, [...about.filter(Boolean), ...remarks(row, gap)].join(" · ")),
          cost && element("small", { class: "spent" }, `Total cost ${cost}`),
        ),
        element(
          "span",
          { class: "mean" },
          element("strong", {}, asScore(row.mean)),
          element("small", {}, span ?? "no score"),
        ),
        row.interval ? intervalBar(row.mean, row.interval, agent.color, `95% interval: ${span}`) : element("span"),
        hasCost && element("span", { class: "amount" }, cost ?? "–"),
        element("span", { class: "amount" }, asTime(row.seconds)),
      ),
    );
  };
  const head = element(
    "div",
    { class: "standing names", "aria-hidden": true },
    element("span"),
    element("span", {}, "Agent"),
    element("span", { class: "mean" }, "Score"),
    quarterScale(),
    hasCost && element("span", { class: "amount" }, "Total cost"),
    element("span", { class: "amount" }, "Time a trial"),
  );
  return element(
    "section",
    { class: "card ranking", style: `--amounts: ${hasCost ? 2 : 1}`, "aria-label": "The ranking" },
    head,
    element("ol", {}, leaderboard.map(standing)),
    element(
      "p",
      { class: "footnote" },
      "The mean over repeats and then over tasks, with its 95% interval. Open an agent to see where it lost points.",
    ),
  );
}

export function leaderboardPage(index) {
  const { summary, trials } = index;
  const size = [
    counted(index.tasks.length, "task"),
    counted(index.agents.length, "agent"),
    counted(index.repeats, "repeat"),
  ];
  const count = (wanted) => trials.filter(({ status }) => status === wanted).length;
  const incomplete = summary.leaderboard.reduce((sum, row) => sum + row.incomplete, 0);
  const notices = [
    count("pending") > 0 &&
      notice(
        `This run is unfinished: ${asCount(count("pending"))} of ${counted(trials.length, "trial")} have no result yet.`,
      ),
    count("error") > 0 &&
      notice(
        `${counted(count("error"), "trial")} ended in an error on the grader's or the provider's side, with no score. `,
        element("a", { href: address("gallery", { result: "error" }) }, "See which"),
      ),
    incomplete > 0 &&
      notice(
        `In ${counted(incomplete, "trial")} some checks were skipped, such as those that need a judge. The scores leave them out.`,
      ),
    ...summary.warnings.map((text) => notice(text)),
  ].filter(Boolean);
  const isNarrow = index.agents.length <= 4 && index.tags.length <= 6;
  const cost = slot("section", { class: "card" });
  const cards = [
    summary.leaderboard.some(({ mean }) => mean !== null) && cost,
    failureCard(index),
    gapCard(index),
    ratingCard(index, "Ratings from blind votes", index.votes.ratings),
    summary.judge?.admitted && ratingCard(index, "Ratings from the judge", summary.judge_ratings),
    unstableCard(index),
    isNarrow && tagCard(index),
  ];
  return {
    title: "Leaderboard",
    element: element(
      "div",
      { class: "page" },
      heading(index.title, `${size.join(" · ")}${index.runs.length > 1 ? `, from ${index.runs.join(" and ")}` : ""}`),
      notices.length > 0 && element("div", { class: "notices" }, notices),
      ranking(index),
      element("div", { class: "pairs" }, cards),
      !isNarrow && tagCard(index),
      provenance(index),
    ),
    update: (state) => cost.show([state.against], () => costCard(index, state.against)),
  };
}
