// One trial: which one it is, what of it is shown, and the keys that change that.
import { element, segmented } from "../element.js";
import { change, readAddress } from "./address.js";
import { taskBrief } from "./brief.js";
import { COMPARE_MODES, comparison, showMode } from "./comparing.js";
import { agentLabel, blank, iconButton, slot } from "./controls.js";
import { loadTask, loadTrial } from "./data.js";
import { evidence, findingsOf, framesOf, scoreCard, transcript } from "./evidence.js";
import { asBrief } from "./figures.js";
import { stepList } from "./steps.js";

const TABS = new Map([
  ["evidence", "Evidence"],
  ["steps", "Steps"],
  ["transcript", "Transcript"],
  ["task", "Task"],
]);
const USUAL_VIEWPORTS = ["1440x900", "390x844"];
const OF_ONE_TRIAL = { finding: null, frame: null, file: null };
const OF_ONE_TASK = { ...OF_ONE_TRIAL, item: null, view: null, viewport: null, reference: null };

function findTrial(index, state) {
  const trials = index.taskNamed.get(state.task)?.trials.get(index.agentNamed.get(state.agent)) ?? [];
  return trials.find(({ repeat }) => String(repeat) === state.repeat) ?? trials[0];
}

/** What the address asks for, with a sensible choice wherever it is silent or wrong. */
function resolve(trial, detail, task, state) {
  const lost = detail.items.find(({ status }) => status === "fail" || status === "error");
  const item = state.item === "-" ? null : (detail.items.find(({ id }) => id === state.item) ?? lost);
  const all = item ? findingsOf(item) : [];
  const labelled = (label) => detail.views.find((view) => view.label === label);
  const finding = all[Number(state.finding)];
  const view =
    labelled(finding?.view) ?? labelled(state.view) ?? labelled(all.find((one) => one.view)?.view) ?? detail.views[0];
  const viewports = [...new Set([...detail.views.map((one) => one.viewport), ...USUAL_VIEWPORTS])];
  const usualMode = view || !detail.code ? "screenshots" : detail.page ? "live" : "code";
  const frame = item && framesOf(item)[finding?.frame ?? Number(state.frame)];
  const tabs = new Map([...TABS].filter(([name]) => name !== "steps" || detail.steps));
  return {
    ...{ trial, detail, task, state, item, view, viewports, finding, frame, tabs },
    mode: COMPARE_MODES.has(state.mode) ? state.mode : usualMode,
    layout: (state.layout ?? (finding?.view && "side")) === "side" ? "side" : "slider",
    viewport: viewports.includes(state.viewport) ? state.viewport : (view?.viewport ?? viewports[0]),
    step: finding && !state.step ? null : Math.min(100, Math.max(0, Number(state.step) || 0)),
    findings: all.filter((one) => one.view === view?.label),
    tab: tabs.has(state.tab) ? state.tab : "evidence",
  };
}

function header(index, trial, back, turn) {
  const { task, agent } = trial;
  const score = (value) => element("span", { class: "earned" }, asBrief(value));
  const agents = index.agents
    .map((one, at) => [one, element("span", { class: "tab" }, agentLabel(one), score(task.means[at]))])
    .filter(([one]) => task.trials.get(one).length);
  const repeats = task.trials
    .get(agent)
    .map((one) => [one, element("span", { class: "tab" }, `#${one.repeat}`, score(one.score))]);
  const place = `${task.id} · ${index.tasks.indexOf(task) + 1} of ${index.tasks.length}`;
  return [
    iconButton("back", "Back (Esc)", back),
    element("div", { class: "trial-title" }, element("h1", {}, task.title), element("p", {}, place)),
    element(
      "div",
      { class: "turn" },
      iconButton("up", "Previous task (k)", () => turn(-1)),
      iconButton("down", "Next task (j)", () => turn(1)),
    ),
    element(
      "div",
      { class: "whose" },
      segmented("Agent", agents, agent, (to) => change({ ...OF_ONE_TRIAL, agent: to.name })),
      repeats.length > 1 && segmented("Repeat", repeats, trial, (to) => change({ ...OF_ONE_TRIAL, repeat: to.repeat })),
    ),
  ];
}

/** On a phone a row of tabs scrolls sideways. */
function centre(tab) {
  const [own, row] = [tab, tab.parentNode].map((node) => node.getBoundingClientRect());
  tab.parentNode.scrollBy(own.left + own.width / 2 - row.left - row.width / 2, 0);
}

export function trialPage(index, { back }) {
  const compared = comparison();
  const top = slot("header", { class: "trial-heading" });
  const [summary, tabs, body] = ["summary", "tabs", "body"].map((name) => slot("div", { class: `panel-${name}` }));
  const panel = element("section", { class: "panel", "aria-label": "The evidence" }, summary, tabs, body);
  const workspace = element("div", { class: "workspace" }, compared.element, panel);
  const trouble = element("div", { class: "trouble" });
  let [wanted, latest, revealed] = [null, null, null];

  function turn(by) {
    const trial = findTrial(index, readAddress().state);
    if (!trial) return;
    const tasks = index.tasks.filter((task) => task.trials.get(trial.agent).length);
    change({ ...OF_ONE_TASK, task: tasks.at((tasks.indexOf(trial.task) + by) % tasks.length).id });
  }

  /** Over code these keys keep their usual work, which is to scroll. */
  const slide = (to) => (event) => {
    if (!latest || latest.mode === "code") return false;
    const split = Math.min(100, Math.max(0, to(compared.split(), event.shiftKey ? 5 : 1)));
    if (!compared.slideTo(split))
      showMode(latest.mode === "live" ? "live" : "screenshots", latest, { split, layout: latest.finding && "slider" });
  };

  function fail(title, text) {
    workspace.hidden = true;
    workspace.removeAttribute("aria-busy");
    trouble.replaceChildren(blank(title, text));
  }

  async function update(state) {
    wanted = state;
    const trial = findTrial(index, state);
    page.title = trial ? `${trial.task.title}, by ${trial.agent.name}` : "No such trial";
    const shownTop = top.show([trial?.key], () =>
      trial
        ? header(index, trial, back, turn)
        : [iconButton("back", "Back (Esc)", back), element("h1", {}, page.title)],
    );
    if (trial) shownTop.then(() => top.querySelectorAll("[aria-pressed=true]").forEach(centre));
    if (!trial) return fail("This run has no such trial", "The link may belong to another run.");
    workspace.setAttribute("aria-busy", true);
    const found = await Promise.all([loadTrial(trial), loadTask(trial.task)]).catch((error) => error);
    if (wanted !== state) return;
    workspace.removeAttribute("aria-busy");
    if (found instanceof Error) return fail("This trial could not be shown", found.message);
    const now = resolve(trial, ...found, state);
    latest = now;
    workspace.hidden = false;
    trouble.replaceChildren();
    summary.show([trial.key], () => scoreCard(trial, now.detail));
    tabs.show([now.tab, now.tabs.size], () => segmented("What to read", now.tabs, now.tab, (tab) => change({ tab })));
    const inView = (finding) => compared.preview(finding?.view === latest.view?.label ? finding : null);
    const make = {
      evidence: () => evidence(now, inView),
      steps: () => stepList(now),
      transcript: () => transcript(now),
      task: () => taskBrief(now),
    };
    const listed = body.show([trial.key, now.tab, now.item?.id, state.finding, state.frame, now.mode], make[now.tab]);
    await Promise.all([compared.update(now), listed]);
    // On a phone the list lies under the picture, and the picture is what must be in sight.
    if (now.finding !== revealed && panel.scrollHeight > panel.clientHeight)
      body.querySelector(".finding[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    revealed = now.finding;
  }

  const modeKeys = [...COMPARE_MODES.keys()].map((to, at) => [at + 1, () => showMode(to, latest)]);
  const page = {
    element: element("div", { class: "trial" }, top, trouble, workspace),
    update,
    keys: {
      ...Object.fromEntries(modeKeys),
      ArrowLeft: slide((split, by) => split - by),
      ArrowRight: slide((split, by) => split + by),
      Home: slide(() => 0),
      End: slide(() => 100),
      j: () => turn(1),
      k: () => turn(-1),
      Escape: back,
    },
  };
  return page;
}
