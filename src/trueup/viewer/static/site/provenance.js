// What a sceptic needs to repeat the ranking: the contract, the judge, the agents and the rules.
import { element } from "../element.js";
import { card } from "./breakdowns.js";
import { agentLabel, facts, table } from "./controls.js";
import { asMoney, asWords, counted } from "./figures.js";
import { icon } from "./icons.js";

const hash = (text) => element("code", { title: text }, text.replace(/^sha256:/, "").slice(0, 12));

function spelled(value) {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return value.map(spelled).join(", ");
  return typeof value === "object"
    ? spelled(Object.entries(value).map((pair) => pair.map(spelled).join(" ")))
    : String(value);
}

/** Its content is made when it is first opened. */
function fold(title, make) {
  const ontoggle = () => details.childElementCount === 1 && details.append(make() ?? "");
  const details = element("details", { ontoggle }, element("summary", {}, title, icon("down")));
  return details;
}

export function provenance(index) {
  const { contract, judge, sandbox } = index.summary;
  const row = (name, ...cells) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      cells.map((cell) => element("td", {}, cell || "–")),
    );
  const agentRow = ({ config, ...agent }) =>
    row(
      agentLabel(agent),
      spelled([config.harness, config.version].filter(Boolean)),
      spelled(config.model),
      spelled(config.disabled_tools),
      agent.sandbox,
      hash(agent.fingerprint),
    );
  const agentHead = ["Agent", "Harness", "Model", "Disabled tools", "Sandbox", "Fingerprint"];
  return card(
    "Behind the numbers",
    "Results share a ranking only while all of this is the same.",
    facts("figures", [
      ["Contract", hash(contract)],
      ["Browser", spelled(index.environment.browser)],
      [
        "Judge",
        judge
          ? element("span", {}, `${judge.name}, ${judge.admitted ? "" : "not "}admitted `, hash(judge.snapshot))
          : "None",
      ],
      ["Judge's cost for the scores", judge && (index.judge_cost === null ? "unknown" : asMoney(index.judge_cost))],
      ["Sandbox", sandbox ?? "Not needed"],
      ["Version", `trueup ${index.version}`],
    ]),
    fold("The contract in full", () =>
      facts(
        "spelled",
        Object.entries(index.environment).map(([name, value]) => [asWords(name), spelled(value)]),
      ),
    ),
    fold(`The ${counted(index.agents.length, "agent")}`, () => table("Agents", agentHead, index.agents.map(agentRow))),
    fold(`The rules of ${counted(index.tasks.length, "task")}`, () =>
      table(
        "Rules",
        ["Task", "Title", "Rules"],
        index.tasks.map((task) => row(task.id, task.title, hash(task.rules))),
      ),
    ),
  );
}
