import re

from trueup.checks.craft.surfaces import CONTROLS, drawn, surfaces_around
from trueup.checks.partial_credit import Share
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

_DRAWN_BY_THE_BROWSER = ("checkbox", "radio", "range", "color", "file")


@check("styled-controls", version=1, severity=Severity.MINOR)
def styled_controls(capture: Capture, *, least: Share = 0.2, height: float = 28) -> Verdict:
    """Buttons and fields have the browser's own look, or under `least` of them have a box at least `height` px tall."""
    controls = [
        one
        for one in capture.elements
        if one.tag in CONTROLS and one.shown and one.attributes.get("type") not in _DRAWN_BY_THE_BROWSER
    ]
    if not controls:
        return Verdict.decided(0, Finding("the page shows no button or field"))
    for one in controls:
        if re.search("inset|outset", one.style["border-style"]):
            return Verdict.decided(0, Finding("has the browser's own look; style it", selector=one.selector))
    plain = [one for one in controls if not _has_box(capture, one, height)]
    share = 1 - len(plain) / len(controls)
    if share >= least:
        return Verdict.decided(1, measured=share)
    message = f"looks like plain text or is under {height:g} px tall, like {1 - share:.0%} of the controls"
    return Verdict.decided(0, Finding(message, selector=plain[0].selector), measured=share)


def _has_box(capture: Capture, control: Element, height: float) -> bool:
    """Whether a control has a visible box: its own or a close wrapper's, as around a field with an icon or a row of
    tabs.
    """
    box = next(surfaces_around(capture, control), None)
    if box is None or box.box.height < height - 0.5:
        return False
    return box is control or (drawn(capture)[box.index] and box.box.height <= control.box.height + height)
