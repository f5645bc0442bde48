from dataclasses import replace
from pathlib import Path

from trueup.checks.clone.original import Structure, forfeit_if_blank, read_original
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.metrics.bags import cosine

_NAMED = 5


@check("tag-cosine", version=1, severity=Severity.SEVERE)
def tag_cosine(
    capture: Capture, structure: Structure, *, file: Path, min: Share = 0.99, zero: Share | None = 0
) -> Verdict:
    """The page draws its tags in the proportions of a sealed page: the cosine of their counts. `file` is a sealed
    state's `structure.json`. It reports `element_ratio`."""
    wanted, found = read_original(file).tags, structure.tags
    gaps = sorted((-abs(wanted.get(tag, 0) - found.get(tag, 0)), tag) for tag in wanted.keys() | found.keys())
    causes = [
        Finding(f"the page draws {found.get(tag, 0)} <{tag}>; the original draws {wanted.get(tag, 0)}")
        for gap, tag in gaps[:_NAMED]
        if gap
    ]
    verdict = forfeit_if_blank(capture) or ramped("the tags' cosine", cosine(wanted, found), min, zero, *causes)
    total = sum(wanted.values())
    return replace(verdict, figures={"element_ratio": sum(found.values()) / total} if total else {})
