from collections.abc import Iterator

from trueup.checks.painted.legibility import readings, too_faint
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity


@check("contrast-aa", version=2, severity=Severity.MINOR)
def contrast_aa(capture: Capture, *, minimum: float = 4.5, large_minimum: float = 3.0) -> Iterator[Finding]:
    """Text misses WCAG 2 level AA against the pixels behind it. Large text is 24 px, or 18.66 px in bold."""
    needs = ((reading, large_minimum if reading.is_large else minimum) for reading in readings(capture))
    yield from too_faint([(reading, needed) for reading, needed in needs if reading.ratio < needed])
