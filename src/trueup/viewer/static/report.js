// The one-page report: which view, mode and finding are shown.
import { refill, segmented } from "./element.js";
import { findingList, rank, SEVERITIES } from "./findings.js";
import { codePane } from "./site/code.js";
import { highlight, MODES, stage, widthsStage } from "./stage.js";

const slot = (id) => document.getElementById(id);
const [views, sources] = ["data", "sources"].map((id) => JSON.parse(slot(id).textContent));
const widths = sources.length ? views.filter(({ pictures }) => pictures.page && !pictures.design) : [];
const overview = widths.length > 1 && { label: "Three widths", score: null, pictures: {}, findings: [] };
const state = { view: null, mode: "side", finding: null };

const worstIn = ({ findings }) => Math.min(SEVERITIES.indexOf("minor"), ...findings.map(rank));
const showChoices = (id, ...choices) => refill(slot(id), segmented(...choices));

/** A view's own findings and those of other views that would fail a gate, the worst first. The overview has all. */
function listedIn(view) {
  const causeOf = ({ check, selector, message }) => JSON.stringify([check, selector, message]);
  const known = new Set(view.findings.map(causeOf));
  const isNew = (one) => !known.has(causeOf(one)) && known.add(causeOf(one));
  const others = views.flatMap((home) =>
    home.findings
      .filter((own) => (view === overview || own.severity !== "minor") && isNew(own))
      .map((own) => ({ ...own, own, home, elsewhere: home.label })),
  );
  return [...view.findings, ...others].sort((a, b) => rank(a) - rank(b));
}

function tally(findings) {
  const counts = SEVERITIES.map((name) => [findings.filter(({ severity }) => severity === name).length, name]);
  const said = counts.filter(([count]) => count).map((one) => one.join(" "));
  return `${said.join(", ") || "No"} finding${findings.length === 1 ? "" : "s"}`;
}

function showMode(mode) {
  const { pictures } = state.view;
  state.mode = mode;
  if (pictures.difference) showChoices("modes", "How to compare", MODES, mode, showMode);
  else slot("modes").replaceChildren();
  const shots = widths.map((view) => [view.label, view.pictures.page]);
  refill(slot("stage"), state.view === overview ? widthsStage(shots) : stage(pictures, mode));
  highlight(slot("stage"), state.finding, true);
}

function showView(view, chosen = null) {
  const label = (one) =>
    one.score === null || views.length === 1 ? one.label : `${one.label} · ${one.score.toFixed(2)}`;
  const choices = [overview, ...views].filter(Boolean).map((one) => [one, label(one)]);
  Object.assign(state, { view, finding: chosen });
  showChoices("views", "View", choices, view, showView);
  const findings = listedIn(view);
  slot("findings-title").textContent = tally(findings);
  const preview = (finding) => highlight(slot("stage"), finding && !finding.home ? finding : state.finding, false);
  const select = (finding) => {
    if (finding.home) return showView(finding.home, finding.own);
    state.finding = finding;
    highlight(slot("stage"), finding, true);
  };
  refill(slot("findings"), findingList(findings, { preview, select, chosen }));
  showMode(state.mode);
}

const showFile = (name) => refill(slot("code"), codePane("Code", { files: sources }, "", name, showFile));

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
  const mode = [...MODES.keys()][Number(key) - 1];
  if (mode && !(ctrlKey || metaKey || altKey || target.matches("select"))) showMode(mode);
});
if (sources.length) showFile("index.html");
if (views.length) showView(overview || views.toSorted((a, b) => worstIn(a) - worstIn(b))[0]);
