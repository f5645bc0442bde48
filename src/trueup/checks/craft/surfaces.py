"""Find a page's visible boxes and its readable text."""

from collections.abc import Iterator

from trueup.browser.css_values import border, color, shadows
from trueup.checks.painted.glyphs import PaintedText, ink, painted_texts
from trueup.checks.painted.memo import once_per_capture
from trueup.checks.painted.traits import lineage
from trueup.core.capture import Capture, Element
from trueup.core.color import WHITE, Color

CONTROLS = ("button", "input", "select", "textarea")
_FAINTEST = 3
"""A fill or a line that moves no channel further than this is not seen."""
_LEAST_SIZE, _LEAST_INK = 8, 20
"""Text can be read from this size in px, and if it moves a channel this far."""


def readable(capture: Capture) -> list[PaintedText]:
    """The page's running text, without the writing in its drawings."""
    return [text for text in painted_texts(capture) if text.seen and text.is_language and not text.traits.decorative]


def legible(capture: Capture) -> list[tuple[PaintedText, str]]:
    """Each text, with those of its words that can be read."""
    marks, scale = ink(capture), capture.scene.scale
    found = []
    for text in painted_texts(capture):
        seen = [word for word in text.seen if word.on_show]
        if text.size >= _LEAST_SIZE and any(marks[w.box.slices(scale)].max(initial=0) >= _LEAST_INK for w in seen):
            words = text.words if len(seen) >= 0.9 * len(text.words) else seen
            found.append((text, " ".join(word.text for word in words)))
    return found


def surfaces_around(capture: Capture, element: Element) -> Iterator[Element]:
    """The visible boxes around an element, from the nearest outwards, the element itself included."""
    return (one for one in lineage(capture, element) if one.index in drawn(capture))


@once_per_capture
def drawn(capture: Capture) -> dict[int, bool]:
    """The elements that a fill, a line or a shadow sets apart from their background, and whether each is enclosed by
    it.
    """
    grounds: list[Color] = []
    found = {}
    for element in capture.elements:
        style = element.style
        below = WHITE if element.parent is None else grounds[element.parent]
        grounds.append(color(style["background-color"]).over(below))
        if element.tag in ("html", "body") or not element.shown:
            continue
        is_filled = _differ(grounds[-1], below) or style["background-image"] != "none"
        line = border(style)
        widths = line.widths if line and _differ(line.color.over(below), below) else (0, 0, 0, 0)
        has_shadow = any(one.blur or one.spread or one.y for one in shadows(style))
        if is_filled or has_shadow or any(widths):
            found[element.index] = is_filled or has_shadow or all(widths)
    return found


def _differ(one: Color, other: Color) -> bool:
    return max(abs(a - b) for a, b in zip(one.rgb, other.rgb, strict=True)) > _FAINTEST
