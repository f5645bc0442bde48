from collections.abc import Iterator

from trueup.checks.quality.hover_and_focus import Hovers, one_finding
from trueup.checks.registry import check
from trueup.core.finding import Finding, Severity


@check("hover-states", version=1, severity=Severity.MINOR)
def hover_states(hovers: Hovers) -> Iterator[Finding]:
    """A link or button looks the same under the pointer. Phones, which have none, and the current link do not count."""
    yield from one_finding(hovers.unmoved, "looks the same under the pointer; give it a :hover style")
