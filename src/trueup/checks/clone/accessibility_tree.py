from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from trueup.checks.clone.original import Structure, forfeit_if_blank, read_original
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.journeys.values import quoted
from trueup.metrics.bags import jaccard

_NAMED = 5


@check("accessibility-tree", version=1, severity=Severity.SEVERE)
def accessibility_tree(
    capture: Capture, structure: Structure, *, file: Path, min: Share = 0.99, zero: Share | None = 0
) -> Verdict:
    """The page's accessibility tree has the nodes of a sealed page's: the Jaccard index of their roles with their
    names, repeats counted. `file` is a sealed state's `structure.json`."""
    if lost := forfeit_if_blank(capture):
        return lost
    wanted, found = read_original(file).nodes, structure.nodes
    causes = (*_named(wanted - found, "is missing"), *_named(found - wanted, "is not in the original"))
    return ramped("the accessibility trees' Jaccard index", jaccard(wanted, found), min, zero, *causes)


def _named(nodes: Counter[tuple[str, str]], what: str) -> Iterator[Finding]:
    for (role, name), count in nodes.most_common(_NAMED):
        called = f"{role} {quoted(name[:80])}" if name else role
        yield Finding(f"{called} {what}" + f" ({count} times)" * (count > 1), count=count)
