from collections.abc import Iterator

from trueup.checks.painted.causes import by_cause, quoted
from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.painted.traits import lineage
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box


@check("small-text", version=1, severity=Severity.MINOR)
def small_text(capture: Capture, *, minimum: float = 12.0) -> Iterator[Finding]:
    """Text is painted smaller than `minimum` px, after any scaling. Superscripts and subscripts do not count."""
    small = (
        text
        for text in painted_texts(capture)
        if text.size < minimum - 0.05
        and text.seen
        and text.is_language
        and not any(one.tag in ("sub", "sup", "rt", "math") for one in lineage(capture, text.element))
    )
    yield from by_cause(
        (
            round(text.size, 1),
            Finding(
                f"{quoted(text.text)} is {text.size:.3g} px; make it at least {minimum:g} px",
                selector=text.element.selector,
                box=Box.around(word.box for word in text.seen),
                expected=f"{minimum:g} px",
                actual=f"{text.size:.3g} px",
            ),
        )
        for text in sorted(small, key=lambda text: round(text.size, 1))
    )
