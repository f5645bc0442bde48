import { BYE, placings, pruned, roundsOf } from "./bracket.js";
import { parseScore } from "./score.js";

const KEY = "drill-hall-cup";
const $ = (selector) => document.querySelector(selector);
const past = JSON.parse(localStorage.getItem(KEY)) ?? { steps: [{ players: [], scores: {}, withdrawn: [] }], at: 0 };
const drafts = new Map();
const cup = () => past.steps[past.at];
const nameOf = (side) => (side === BYE ? "Bye" : (cup().players[side] ?? "To come"));
const draftKey = (match) => JSON.stringify([match.id, ...match.sides.map(nameOf)]);

function h(tag, { testid, ...properties }, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  if (testid) node.dataset.testid = testid;
  node.append(...children.filter(Boolean));
  return node;
}

function travel(by) {
  past.at += by;
  localStorage.setItem(KEY, JSON.stringify(past));
  draw();
}

function step(change) {
  past.steps.splice(past.at + 1, Infinity, pruned({ ...cup(), ...change }));
  travel(1);
}

function save(match, text) {
  const score = text.trim() ? parseScore(text, match.name === "Final" ? 3 : 2) : undefined;
  if (score === null) drafts.set(draftKey(match), { text, isRefused: true });
  else drafts.delete(draftKey(match));
  if (score === null || score?.text === match.score) draw();
  else step({ scores: { ...cup().scores, [match.pairing]: score } });
  $(`[data-testid=${match.id}] input`)?.focus();
}

function matchCard(match) {
  const draft = drafts.get(draftKey(match));
  const field = h("input", {
    ariaLabel: "Score",
    placeholder: "Score",
    value: draft?.text ?? match.score ?? "",
    oninput: () => drafts.set(draftKey(match), { text: field.value }),
    onkeydown: ({ key }) => {
      if (key === "Enter") save(match, field.value);
    },
  });
  return h(
    "section",
    { className: "match", testid: match.id },
    h("h2", {}, match.name),
    ...match.sides.map((side) => h("div", { testid: "side" }, nameOf(side))),
    match.takesScore && field,
    match.takesScore && draft?.isRefused && h("p", { className: "error", role: "alert" }, "Not a finished match"),
    match.winner >= 0 && h("div", {}, "Won by ", h("b", { testid: "winner" }, nameOf(match.winner))),
  );
}

function draw() {
  const { players, withdrawn } = cup();
  const rounds = roundsOf(cup());
  const matches = rounds.flat();
  for (const key of drafts.keys()) if (!matches.map(draftKey).includes(key)) drafts.delete(key);
  const playing = matches.filter((match) => match.winner === undefined).flatMap((match) => match.sides);
  const withdrawals = players.map(
    (name, seed) =>
      playing.includes(seed) &&
      !withdrawn.includes(seed) &&
      h("button", { onclick: () => step({ withdrawn: [...withdrawn, seed] }) }, `Withdraw ${name}`),
  );
  const places = placings(matches).map(({ place, seed }) => h("div", { testid: "place" }, `${place}. ${players[seed]}`));
  $("#bracket").replaceChildren(...rounds.map((round) => h("div", { className: "round" }, ...round.map(matchCard))));
  $("#withdrawals").replaceChildren(...withdrawals.filter(Boolean));
  $("#placings").replaceChildren(...places);
  $("#undo").disabled = past.at === 0;
  $("#redo").disabled = past.at === past.steps.length - 1;
}

$("#draw").onclick = () => {
  const players = $("#players").value.split("\n").map((line) => line.trim()).filter(Boolean);
  const { size } = new Set(players.map((name) => name.toLowerCase()));
  const isValid = size === players.length && size >= 3 && size <= 16;
  $("#refusal").hidden = isValid;
  if (isValid) step({ players, scores: {}, withdrawn: [] });
};
$("#undo").onclick = () => travel(-1);
$("#redo").onclick = () => travel(1);
draw();
