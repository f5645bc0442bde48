// The list of findings. Pointing at one previews it, and pressing it selects it.
import { element } from "./element.js";

export const SEVERITIES = ["fatal", "severe", "minor"];
export const rank = ({ severity }) => SEVERITIES.indexOf(severity);

/** A message with a swatch before each colour. */
function withSwatches(message) {
  return message
    .split(/(#[0-9a-f]{6}(?:[0-9a-f]{2})?\b)/)
    .map((part, at) =>
      at % 2 ? element("span", { class: "color" }, element("i", { style: `background: ${part}` }), part) : part,
    );
}

export function findingList(findings, { preview, select, chosen }) {
  if (!findings.length) return element("p", { class: "empty" }, "Nothing was found.");
  const rows = findings.map((finding) => {
    const cost = finding.cost >= 0.0005 ? `−${finding.cost.toFixed(3)}` : "";
    const weight = cost && finding.severity === "minor" ? cost : `${finding.severity} ${cost}`.trim();
    const button = element(
      "button",
      {
        type: "button",
        class: "finding",
        "aria-pressed": finding === chosen,
        "data-severity": finding.severity,
        onpointerenter: () => preview(finding),
        onpointerleave: () => preview(null),
        onclick: () => {
          for (const row of rows) row.firstChild.setAttribute("aria-pressed", row.firstChild === button);
          select(finding);
        },
      },
      element("span", { class: "kind" }, [finding.check, finding.elsewhere].filter(Boolean).join(" · ")),
      element("span", { class: "weight" }, weight),
      finding.selector && element("code", {}, finding.selector),
      element("span", { class: "message" }, ...withSwatches(finding.message)),
    );
    return element("li", {}, button);
  });
  return element("ol", { class: "findings" }, ...rows);
}
