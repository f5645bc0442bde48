"""An audit as a few lines of text, for an agent that cannot see pictures."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from trueup.audits.merged_findings import viewports_of
from trueup.checks.quality.style_facts import StyleFacts
from trueup.core.finding import Finding, Severity

_LOG_LINES = 30


def tally(findings: Sequence[Finding]) -> str:
    """The findings counted by severity, such as "2 severe, 1 minor"."""
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(f"{counts[level]} {level.value}" for level in Severity if counts[level]) or "no findings"


def finding_line(finding: Finding) -> str:
    """A finding as a single line, even if the page's text in it has line breaks."""
    box = finding.box
    place = f" at {box.x:.0f},{box.y:.0f} {box.width:.0f}x{box.height:.0f}" if box else ""
    where = f" [{', '.join(viewports_of(finding))}]" if finding.viewport else ""
    subject = f" {finding.selector}{place}" if finding.selector else ""
    return _one_line(f"{finding.severity.value} {finding.check}{where}{subject}: {finding.message}")


def finding_lines(findings: Sequence[Finding], most: int) -> list[str]:
    """The first `most` with their costs, the end of a failed build's log, and how many are left out."""
    lines = []
    for one in findings[:most]:
        lines.append(f"-{one.cost:.3f} {finding_line(one)}" if one.cost else finding_line(one))
        if one.check == "build-failed":
            lines += [f"  | {line}" for line in (one.actual or "").splitlines()[-_LOG_LINES:]]
    if len(findings) > most:
        lines.append(f"and {len(findings) - most} more")
    return lines


def style_lines(facts: StyleFacts) -> dict[str, str]:
    def listed(shares: Mapping[str, float], most: int) -> str:
        return ", ".join(f"{name} {share:.0%}" for name, share in islice(shares.items(), most))

    lines = {
        "fonts": listed(facts.fonts, 4),
        "sizes": listed(facts.sizes, 8),
        "weights": listed(facts.weights, 4),
        "text colours": listed(facts.text_colors, 6),
        "surface colours": listed(facts.surface_colors, 6),
    }
    return {name: _one_line(text) for name, text in lines.items() if text}


def compact_text(
    findings: Sequence[Finding],
    facts: StyleFacts | None = None,
    errors: Mapping[str, str] | None = None,
    most: int = 30,
) -> str:
    """The `most` worst findings, with every failing check among them, then the font and colour facts."""
    turns: Counter[str] = Counter()
    ranks = []
    for finding in findings:
        ranks.append((min(turns[finding.check], 1), finding.severity.rank, turns[finding.check]))
        turns[finding.check] += 1
    kept = set(sorted(range(len(findings)), key=ranks.__getitem__)[:most])
    left = Counter(finding.check for index, finding in enumerate(findings) if index not in kept)
    lines = [f"audit: {tally(findings)}" + (", INCOMPLETE" if errors else "")]
    lines += [_one_line(f"error {id}: {reason}") for id, reason in (errors or {}).items()]
    lines += [finding_line(findings[index]) for index in sorted(kept)]
    if left:
        lines.append("not listed: " + ", ".join(f"{count} {id}" for id, count in left.items()))
    lines += [f"{name}: {text}" for name, text in (style_lines(facts) if facts else {}).items()]
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)
