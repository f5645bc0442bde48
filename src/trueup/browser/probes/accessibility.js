// Run axe-core, which must have been evaluated in this world already.
import { rectOf } from "./dom.js";
import { selectorOf } from "./facts.js";

// Contrast is judged from pixels by checks of its own.
const LEFT_OUT = new Set(["color-contrast"]);
const MOST_BOXES = 51;
const isWanted = (rule) =>
  rule.enabled !== false &&
  !LEFT_OUT.has(rule.id) &&
  !rule.tags.some((tag) => tag === "experimental" || tag === "deprecated") &&
  (!rule.tags.includes("best-practice") || rule.impact === "serious" || rule.impact === "critical");

function describe({ id, impact, help, nodes }) {
  const { element, any, all, none } = nodes[0];
  const boxOf = ({ x, y, width, height }) => [x + scrollX, y + scrollY, width, height];
  return {
    rule: id,
    impact: impact ?? "serious",
    help,
    detail: [...none, ...all, ...any][0]?.message ?? "",
    count: nodes.length,
    selector: (element && selectorOf(element)) ?? null,
    boxes: nodes.slice(0, MOST_BOXES).flatMap((one) => (one.element ? [boxOf(rectOf(one.element))] : [])),
  };
}

export async function examine(axe) {
  try {
    const { violations, incomplete } = await axe.run(document, {
      runOnly: axe._audit.rules.filter(isWanted).map((rule) => rule.id),
      resultTypes: ["violations"],
      // axe's own selectors cost more than its rules on a large page.
      selectors: false,
      elementRef: true,
      iframes: false,
      preload: false,
    });
    const broken = (incomplete ?? []).find((result) => result.error);
    return { violations: violations.map(describe), failure: broken ? `${broken.id}: ${broken.error.message}` : null };
  } catch (error) {
    return { violations: [], failure: String(error?.message ?? error) };
  }
}
