import re
from collections.abc import Iterator

from trueup.checks.painted.legibility import ContrastReading, backdrops, readings, too_faint
from trueup.checks.painted.traits import is_out_of_flow
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity


@check("contrast", version=2, severity=Severity.SEVERE)
def contrast(capture: Capture, *, minimum: float = 3.0, large_minimum: float = 2.5) -> Iterator[Finding]:
    """Text is hard to read against the pixels behind it, be they a colour, a gradient or a photo.

    Disabled controls and symbols do not count. Placeholders, lone letters, large ornaments and dimmed slides are
    left to `contrast-aa`.
    """
    meant = (
        (reading, large_minimum if reading.is_large else minimum)
        for reading in readings(capture)
        if not reading.text.element.style["placeholder-color"] and not _is_ornament(capture, reading)
    )
    yield from too_faint([(reading, needed) for reading, needed in meant if reading.ratio < needed])


def _is_ornament(capture: Capture, reading: ContrastReading) -> bool:
    text = reading.text
    if len(text.text) == 1 and text.text.isalpha():
        return True  # A separator, or the initial in an avatar.
    if text.element.index in backdrops(capture):
        return is_out_of_flow(text.element) or text.traits.decorative or bool(re.fullmatch(r"0?\d\.?", text.text))
    is_dimmed = text.element.opacity <= 0.6  # As the slides beside the current one are.
    return text.traits.decorative and (reading.is_large or is_dimmed)
