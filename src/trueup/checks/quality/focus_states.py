from collections.abc import Iterator

from trueup.checks.quality.hover_and_focus import Focuses, one_finding
from trueup.checks.registry import check
from trueup.core.finding import Finding, Severity


@check("focus-states", version=1, severity=Severity.MINOR)
def focus_states(focuses: Focuses) -> Iterator[Finding]:
    """A control does not show that it has the keyboard's focus. The browser's own ring is enough."""
    yield from one_finding(focuses.unmoved, "shows no sign of the keyboard's focus; give it a :focus-visible style")
