"""Results as a few lines of text, for a model or a failed test to show."""

import re
from collections.abc import Collection, Sequence

from trueup.api.build_result import Build
from trueup.api.comparison import Comparison
from trueup.audits.compact_text import finding_line, finding_lines
from trueup.core.finding import Finding
from trueup.tasks.grade import Grade

_FINDINGS = 20
_FINDINGS_AN_ITEM = 5
_LOG_LINES = 20
_QUOTED_OR_FLAG = re.compile(r'"[^"\n]*"|(?<= )--([a-z]+(?:-[a-z]+)*)')
_RENAMED = {"page": "pdf_page"}


def comparison_text(result: Comparison) -> str:
    metrics = ", ".join(f"{name} {value:.3f}" for name, value in result.metrics.items() if value is not None)
    head = f"fidelity {result.score:.3f}" + (f" ({metrics})" if metrics else "")
    return "\n".join((head, *result.notes, *_worst_first(result.findings)))


def build_text(result: Build) -> str:
    head = "no design to score against" if result.score is None else f"fidelity {result.score:.3f}"
    todo = [f"left to wire up: {task}" for task in result.todo]
    wrote = f"wrote in {result.folder}: {', '.join(result.files)}"
    return "\n".join((head, *result.warnings, *_worst_first(result.findings), *todo, wrote))


def grade_text(grade: Grade) -> str:
    head = "no score" if grade.score is None else f"score {grade.score:.3f}"
    if not grade.complete and grade.range:
        head += "; incomplete, between {:.3f} and {:.3f}".format(*grade.range)
    lines = [head]
    for gate in grade.gates:
        lines += [finding_line(gate), *(f"  | {line}" for line in (gate.actual or "").splitlines()[-_LOG_LINES:])]
    for item in grade.items:
        figure = "" if item.score is None else f" {item.score:.2f}"
        lines.append(f"{item.status.value}{figure} {item.id} ({grade.stake(item)})")
        found = finding_lines([one for one in item.findings if one not in grade.gates], _FINDINGS_AN_ITEM)
        lines += [f"  {line}" for line in (*found, *(f"not decided: {reason}" for reason in item.reasons))]
    return "\n".join(lines)


def with_argument_names(text: str, arguments: Collection[str]) -> str:
    """Replace the command-line flags in a message with the caller's arguments that do the same."""

    def named(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        stem = _RENAMED.get(found[1], found[1].replace("-", "_"))
        return next((f"`{name}`" for name in (stem, f"{stem}s", f"{stem}_file") if name in arguments), found[0])

    return _QUOTED_OR_FLAG.sub(named, text)


def _worst_first(findings: Sequence[Finding]) -> list[str]:
    """Findings as lines, the worst first. Those with no cost warn that the measure is in doubt, so they all lead."""
    warnings = [one for one in findings if not one.cost]
    costly = sorted((one for one in findings if one.cost), key=lambda one: one.severity.rank)
    return [*finding_lines(warnings, len(warnings)), *finding_lines(costly, _FINDINGS)]
