"""A project's result as Markdown, for a pull request or a CI job's summary."""

import re

from trueup.audits.merged_findings import viewports_of
from trueup.core.finding import Finding, failing
from trueup.project.results import ProjectResult, RouteResult

_MOST_FINDINGS = 10
_LONGEST_TEXT = 300
_LONGEST_SUMMARY = 60_000
"""A comment on GitHub holds 65,536 characters."""


def markdown_summary(result: ProjectResult) -> str:
    """Failing routes come first, with their severe findings. All that comes from a page stands in code spans."""
    failed, passed = ([route for route in result.routes if route.ok is ok] for ok in (False, True))
    blocks = [f"## trueup check: {len(passed)} of {len(result.routes)} routes pass\n"]
    blocks += map(_failure, failed)
    if passed:
        blocks += ["\n### Passing\n\n", *(f"- {_code(route.name)}: {_standing(route)}\n" for route in passed)]
    text = ""
    for block in blocks:
        if len(text) + len(block) > _LONGEST_SUMMARY:
            return f"{text}\nThe other routes are left out, for want of room.\n\n"
        text += block
    return f"{text}\n"


def _failure(route: RouteResult) -> str:
    findings = failing(route.findings)
    lines = [f"- **error** {_code(f'{check}: {reason}')}" for check, reason in route.audit.errors.items()]
    lines += map(_line, findings[:_MOST_FINDINGS])
    if len(findings) > _MOST_FINDINGS:
        lines.append(f"- and {len(findings) - _MOST_FINDINGS} more in the report")
    return f"\n### {_code(route.name)} fails\n\nIt has {_standing(route)}.\n\n" + "\n".join(lines) + "\n"


def _standing(route: RouteResult) -> str:
    facts = [route.tally]
    facts += [f"fidelity {one.comparison.score:.3f} to {_code(one.design)}" for one in route.matches]
    if route.reference:
        facts.append(route.reference.standing)
    return "; ".join(facts)


def _line(finding: Finding) -> str:
    subject = f" {_code(finding.selector)}" if finding.selector else ""
    where = f" at {_code(', '.join(viewports_of(finding)))}" if finding.viewport else ""
    return f"- **{finding.severity.value}** {finding.check}{subject} {_code(finding.message)}{where}"


def _code(text: str) -> str:
    """One code span, in which no markup, link or mention takes effect."""
    text = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text).strip()
    text = f"{text[:_LONGEST_TEXT]}…" if len(text) > _LONGEST_TEXT else text
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text or not text else f"`{text}`"
