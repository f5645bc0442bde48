from collections.abc import Iterator

from trueup.checks.craft.surfaces import readable
from trueup.checks.painted.traits import lineage
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity

_LOOK = ("background-color", "background-image", "color", "border-top-color", "font-weight")


@check("button-variety", version=1, severity=Severity.MINOR)
def button_variety(capture: Capture, *, most: int = 3) -> Iterator[Finding]:
    """Buttons with over `most` different labels all look the same, so none shows as the main one or the chosen one."""
    labelled = [
        (text.text, one) for text in readable(capture) for one in lineage(capture, text.element) if one.tag == "button"
    ]
    labels = {label for label, _ in labelled}
    if len(labels) > most and len({tuple(one.style[name] for name in _LOOK) for _, one in labelled}) == 1:
        message = "looks like every other button; set the main action and the chosen option apart"
        yield Finding(message, selector=labelled[0][1].selector)
