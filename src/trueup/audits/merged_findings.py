"""Merge the findings of several viewports into one list that has each cause once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any
from urllib.parse import urlsplit

from trueup.browser.font_findings import is_blocked_font
from trueup.checks.painted.causes import without_count
from trueup.core.finding import Finding
from trueup.core.verdict import Status, Verdict

_WORST_FIRST = (Status.ERROR, Status.FAIL, Status.PASS, Status.SKIPPED)


@dataclass(frozen=True)
class Recurring(Finding):
    """A finding that is the same at several viewports. Its box and count are those of the first."""

    also_at: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "also_at": list(self.also_at)}


def viewports_of(finding: Finding) -> tuple[str, ...]:
    others = finding.also_at if isinstance(finding, Recurring) else ()
    return (finding.viewport, *others) if finding.viewport else ()


def causes_only(findings: Sequence[Finding]) -> list[Finding]:
    """One viewport's findings, less those that another of them explains."""
    checks = {finding.check for finding in findings}
    too_faint = {finding.selector for finding in findings if finding.check == "contrast"}
    blocked = {urlsplit(one.actual or "").netloc for one in findings if one.check == "external-requests"}

    def is_explained(finding: Finding) -> bool:
        if "no-output" in checks:
            return finding.check != "no-output"
        if finding.check == "contrast-aa":
            return finding.selector in too_faint
        if finding.check == "broken-image":
            return any(f"//{host}/" in (finding.actual or "") for host in blocked)
        return False

    return [finding for finding in findings if not is_explained(finding)]


def merged(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Merge findings that repeat across viewports. The worst come first, and a blocked font before its equals."""
    causes: dict[tuple[object, ...], list[Finding]] = {}
    turns: Counter[tuple[object, ...]] = Counter()
    for finding in findings:
        cause = finding.check, finding.severity, *_cause(finding)
        # Two findings of one viewport were told apart by their check, and stay apart.
        turns[*cause, finding.viewport] += 1
        causes.setdefault((*cause, turns[*cause, finding.viewport]), []).append(finding)
    return tuple(sorted(map(_as_one, causes.values()), key=lambda one: (one.severity.rank, not is_blocked_font(one))))


def _cause(finding: Finding) -> tuple[str | None, ...]:
    if finding.check in ("accessibility", "font-fallback"):
        return (finding.expected,)
    if finding.check in ("broken-image", "small-text") and finding.actual:
        return (finding.actual,)
    if finding.check in ("contrast", "contrast-aa"):
        return (finding.selector,)
    if finding.check == "focus-states":
        return ()
    return finding.selector, without_count(finding.message)


def _as_one(repeats: list[Finding]) -> Finding:
    first = repeats[0]
    others = tuple(dict.fromkeys(one.viewport for one in repeats if one.viewport and one.viewport != first.viewport))
    if not others:
        return first
    return Recurring(**{field.name: getattr(first, field.name) for field in fields(Finding)}, also_at=others)


def worst(verdicts: Sequence[Verdict]) -> Verdict:
    """Combine one check's verdicts over several viewports: the worst status, with all the findings."""
    chosen = min(verdicts, key=lambda verdict: (_WORST_FIRST.index(verdict.status), verdict.score or 0))
    return replace(chosen, findings=merged(finding for verdict in verdicts for finding in verdict.findings))
