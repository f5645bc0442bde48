import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from trueup.checks.painted.glyphs import behind_text
from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.visual.color_search import color_of, painted_in
from trueup.checks.visual.design_pair import forfeit
from trueup.core.capture import Capture, Element
from trueup.core.color import Color
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.journeys.values import CssColor
from trueup.metrics.delta_e import delta_e as distance

Colors = Annotated[tuple[CssColor, ...], Field(min_length=1)]
_SMALLEST_COMPONENT = 400
_STRIDE = 4


@check("theme-colors", version=1, severity=Severity.SEVERE)
def theme_colors(
    capture: Capture, *, background: Colors, components: Colors, share: Share = 0.15, delta_e: float = 1
) -> Verdict:
    """One of the `background` colours is painted on at least `share` of the page, and some element that is shown has
    one of the `components` colours as its background or border. Both must hold."""
    if lost := forfeit(capture):
        return lost
    failures = []
    picture = behind_text(capture)[::_STRIDE, ::_STRIDE]
    painted = [painted_in(picture, color_of(css), delta_e) for css in background]
    if (covered := max(mask.mean() for mask, _ in painted)) < share:
        commonest = painted[0][1].hex
        message = f"{background[0]} covers {covered:.0%} of the page, under {share:.0%}; most of it is {commonest}"
        failures.append(Finding(message, expected=background[0], actual=commonest))
    used = {color for element in capture.elements for color in _colors_of(element)}
    if not any(distance(one.rgb, color_of(css).rgb) <= delta_e for one in used for css in components):
        failures.append(
            Finding(f"no component has {components[0]} as its background or border", expected=components[0])
        )
    return tallied(failures, 2, zero=1)


def _colors_of(element: Element) -> Iterator[Color]:
    if element.tag in ("html", "body") or not element.shown or element.visible_box.area < _SMALLEST_COMPONENT:
        return
    style = element.style
    sides = [side for side in ("top", "right", "bottom", "left") if style[f"border-{side}-width"] != "0px"]
    stops = re.findall(r"rgba?\([^()]*\)", style["background-image"])
    for css in (style["background-color"], *stops, *(style[f"border-{side}-color"] for side in sides)):
        if (color := Color.parse(css)) and color.alpha * element.opacity > 0.9:
            yield color
