// The cards under the ranking. Each draws figures that the run's statistics give, and works none out.
import { element, segmented } from "../element.js";
import { address, change } from "./address.js";
import { intervalBar, scatter } from "./charts.js";
import { agentLabel, heat, scoreChip, table } from "./controls.js";
import { asBrief, asCompact, asCount, asMoney, asTime, counted } from "./figures.js";

const MOST_ROWS = 6;
const KINDS = { check: "Checks", journey: "Journeys", rule: "Rules", judge: "Judged" };
const AMOUNTS = new Map([
  ["cost", ["Cost", "Mean cost of a trial", (row) => row.agent.mean_cost, asMoney]],
  ["tokens", ["Tokens", "Mean tokens for a trial", (row) => row.agent.mean_tokens, asCompact]],
  ["time", ["Time", "Mean time for a trial", (row) => row.seconds, asTime]],
]);

const cardHead = (title, text, control) =>
  element("header", {}, element("div", {}, element("h2", {}, title), element("p", {}, text)), control);

export const card = (title, text, ...content) =>
  element("section", { class: "card" }, cardHead(title, text), ...content);

const signed = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

/** Whether two agents scored the same on every task. */
export const isLevel = ({ interval }) => interval.every((end) => end === 0);

const verdictOn = (gap) => (isLevel(gap) ? "Level" : gap.noise ? "May be noise" : "Real");

export function costCard(index, against) {
  const scored = index.summary.leaderboard
    .filter(({ mean }) => mean !== null)
    .map((row) => ({ ...row, agent: index.agentNamed.get(row.agent) }));
  const known = [...AMOUNTS].filter(([, [, , amountOf]]) => scored.some((row) => amountOf(row) !== null));
  const isShared = ([, [, , amountOf]]) => scored.filter((row) => amountOf(row) !== null).length > 1;
  const [chosen, [name, about, amountOf, write]] =
    known.find(([key]) => key === against) ?? known.find(isShared) ?? known[0];
  const points = scored.map((row) => ({ ...row, amount: amountOf(row) }));
  const drawn = points.filter(({ amount }) => amount !== null);
  const unknown = points.filter(({ amount }) => amount === null).map(({ agent }) => agent.name);
  const whose = unknown.length > MOST_ROWS ? counted(unknown.length, "agent") : unknown.join(", ");
  const absent = whose && ` Not known for ${whose}.`;
  const choices = known.map(([key, [label]]) => [key, label]);
  const control = known.length > 1 && segmented("Score against", choices, chosen, (to) => change({ against: to }));
  return [
    cardHead(`${name} against score`, `${about}. Higher and further left is better.${absent}`, control),
    ...scatter(drawn, write),
  ];
}

export function failureCard(index) {
  const { failures } = index.summary;
  const kinds = Object.keys(KINDS).filter((kind) => failures.some((one) => one.kind === kind));
  const cell = (agent, kind) => {
    const found = failures.find((one) => one.agent === agent.name && one.kind === kind);
    if (!found) return element("td", {}, "–");
    const title = Object.entries(found.checks)
      .map(([check, count]) => `${check}: ${count}`)
      .join("\n");
    const meter = element(
      "span",
      { class: "meter" },
      element("i", { style: `width: ${(100 * found.failed) / found.items}%` }),
    );
    return element(
      "td",
      { title },
      element("span", { class: "of" }, element("strong", {}, asCount(found.failed)), ` of ${asCount(found.items)}`),
      meter,
    );
  };
  const row = (agent) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, agentLabel(agent)),
      kinds.map((kind) => cell(agent, kind)),
    );
  const head = ["Agent", ...kinds.map((kind) => KINDS[kind])];
  return (
    kinds.length > 0 &&
    card("Items that failed", "By what decides the item.", table("Failed items", head, index.agents.map(row)))
  );
}

export function gapCard(index) {
  const { gaps, leaderboard } = index.summary;
  const next = leaderboard.flatMap((row, at) =>
    gaps.filter(({ a, b }) => a === row.agent && b === leaderboard[at + 1]?.agent),
  );
  const row = (gap) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        element(
          "span",
          { class: "versus" },
          agentLabel(index.agentNamed.get(gap.a)),
          element("small", {}, isLevel(gap) ? "and" : "over"),
          agentLabel(index.agentNamed.get(gap.b)),
        ),
      ),
      element(
        "td",
        {},
        element("strong", {}, signed(gap.difference)),
        element("small", { class: "under" }, gap.interval.map(signed).join(" to ")),
        gap.tasks < index.tasks.length && element("small", { class: "under" }, `on ${counted(gap.tasks, "task")}`),
      ),
      element("td", {}, element("span", { class: "chip", "data-status": gap.noise ? null : "pass" }, verdictOn(gap))),
    );
  const about = "Each agent against the next, task by task. A gap whose interval holds zero may be noise.";
  return (
    next.length > 0 && card("Are the gaps real?", about, table("Gaps", ["Pair", "Lead", "Verdict"], next.map(row)))
  );
}

export function ratingCard(index, title, all) {
  const ratings = all.filter(({ agent }) => index.agentNamed.has(agent));
  const ends = ratings.flatMap(({ interval }) => interval);
  const row = ({ agent: name, rating, interval, wins, ties, losses }) => {
    const agent = index.agentNamed.get(name);
    const label = `95% interval: ${interval.map(Math.round).join(" to ")}`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, agentLabel(agent)),
      element("td", {}, element("strong", {}, String(Math.round(rating)))),
      element(
        "td",
        { class: "wide" },
        intervalBar(rating, interval, agent.color, label, [Math.min(...ends), Math.max(...ends)]),
      ),
      element("td", {}, `${wins} · ${ties} · ${losses}`),
    );
  };
  const about = "Bradley-Terry. The average is 1000, and a lead of 400 is odds of ten to one.";
  return (
    ratings.length > 0 &&
    card(title, about, table(title, ["Agent", "Rating", "Interval", "Won · tied · lost"], ratings.map(row)))
  );
}

export function unstableCard(index) {
  const { unstable } = index.summary;
  const row = ({ agent, task, scores }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, element("a", { href: address("trial", { task, agent }) }, task)),
      element("td", {}, agentLabel(index.agentNamed.get(agent))),
      element(
        "td",
        {},
        element(
          "span",
          { class: "chips" },
          scores.slice(0, MOST_ROWS).map((score) => scoreChip(score)),
        ),
      ),
    );
  const about = `Where one agent's repeats lie far apart${unstable.length > MOST_ROWS ? `: the widest ${MOST_ROWS} of ${asCount(unstable.length)}` : ""}.`;
  const rows = unstable.slice(0, MOST_ROWS).map(row);
  return rows.length > 0 && card("Unstable tasks", about, table("Unstable tasks", ["Task", "Agent", "Repeats"], rows));
}

export function tagCard(index) {
  const byTag = Map.groupBy(index.summary.tags, ({ tag }) => tag);
  const cell = (tag, agent) => {
    const mean = byTag.get(tag).find((one) => one.agent === agent.name)?.mean;
    const href = address("gallery", { tag, agent: agent.name, order: "lowest" });
    return element(
      "td",
      {},
      element("a", { class: mean === undefined ? "cell" : "cell heat", style: heat(mean), href }, asBrief(mean)),
    );
  };
  const size = (tag) => Math.max(...byTag.get(tag).map(({ tasks }) => tasks));
  const row = (tag) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, tag, " ", element("small", {}, counted(size(tag), "task"))),
      index.agents.map((agent) => cell(tag, agent)),
    );
  const rows = [...byTag.keys()].sort((a, b) => size(b) - size(a)).map(row);
  return (
    rows.length > 0 &&
    card(
      "By tag",
      "The mean over the tasks that have the tag.",
      table("Scores by tag", ["Tag", ...index.agents.map(agentLabel)], rows, "matrix tight"),
    )
  );
}
