from collections.abc import Iterator
from itertools import islice

from trueup.checks.painted.causes import by_cause, kind_of, quoted
from trueup.checks.painted.screen import can_scroll, is_right_to_left
from trueup.checks.painted.traits import traits
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box

_MOST_CAUSES = 5


@check("horizontal-scroll", version=1, severity=Severity.SEVERE)
def horizontal_scroll(capture: Capture, *, tolerance: float = 1.0) -> Iterator[Finding]:
    """The page scrolls sideways. Content inside its own scroller does not count."""
    width, page = capture.viewport.width, capture.scroll_size[0]
    if page <= width + tolerance or not can_scroll(capture, "x"):
        return
    measures = {"expected": f"{width} px", "actual": f"{page:.0f} px"}
    effect = f"the page is {page:.0f} px wide in a {width} px viewport, and scrolls sideways"
    offenders = sorted(_offenders(capture, tolerance), key=lambda found: -round(found[0]))
    findings = (
        (
            kind_of(capture, element),
            Finding(
                f"{what} sticks out by {excess:.0f} px: {effect}",
                selector=element.selector,
                box=box,
                expected=measures["expected"],
                actual=measures["actual"],
            ),
        )
        for excess, element, box, what in offenders
    )
    yield from islice(by_cause(findings), _MOST_CAUSES)
    if not offenders:
        yield Finding(f"{effect}; look for a wide margin or pseudo-element", actual=measures["actual"])


def _offenders(capture: Capture, tolerance: float) -> Iterator[tuple[float, Element, Box, str]]:
    """The elements and texts that stick out of the viewport further than their ancestors do."""
    width = capture.viewport.width
    leftward = is_right_to_left(capture)

    def excess(box: Box) -> float:
        return (-box.x if leftward else box.right - width) if box.width and box.height else 0

    inherited = traits(capture)
    reach: list[float] = []
    for element in capture.elements:
        above = 0 if element.parent is None else reach[element.parent]
        box = element.box._replace(height=max(1, element.box.height)).intersection(element.clip)
        own = excess(box) if inherited[element.index].fixed is None and element.style["display"] != "contents" else 0
        reach.append(max(above, own))
        if own > above + tolerance:
            yield own, element, box, f"is {box.width:.0f} px wide and"
    for fragment in capture.texts:
        box = Box.around(word.box for word in fragment.words).intersection(fragment.clip)
        if inherited[fragment.element].fixed is None and excess(box) > reach[fragment.element] + tolerance:
            yield excess(box), capture.elements[fragment.element], box, f"{quoted(fragment.text)} does not wrap, and"
