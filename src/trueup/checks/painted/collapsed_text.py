"""Text that is cut or covered on purpose, beside a control that shows the rest: teasers and carousels."""

import re

from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.painted.memo import once_per_capture
from trueup.core.capture import Capture
from trueup.core.geometry import Box

_REVEALS = re.compile(
    r"(?i)\W*(((read|show|see|view) )?(more|full \w+)( \w+)?|(read|show|see|view) all|expand|continue reading)\W*"
)
_ARROW = re.compile(
    r"(?i)[‹›❮❯←→<>]|(scroll |go to )?(prev(ious)?|next|left|right)( (slide|item|image|review|testimonial)s?)?"
)


def has_arrows(capture: Capture, box: Box) -> bool:
    """Whether buttons for "previous" and "next" sit by this box."""
    return sum(bool(arrow.intersection(box.grown(120)).area) for arrow in _arrows(capture)) >= 2


@once_per_capture
def _arrows(capture: Capture) -> list[Box]:
    names = {text.element.index: text.text for text in painted_texts(capture)}
    return [
        one.box
        for one in capture.elements
        if one.tag == "button" and _ARROW.fullmatch(one.attributes.get("aria-label") or names.get(one.index, ""))
    ]


def is_teaser(capture: Capture, box: Box) -> bool:
    """Whether a "read more" or a collapsed control sits at the foot of this box."""
    foot = Box(box.x, box.bottom - 24, box.width, 64)
    return any(control.intersection(foot).area for control in _unfolders(capture))


@once_per_capture
def _unfolders(capture: Capture) -> list[Box]:
    worded = [text.seen[0].box for text in painted_texts(capture) if text.seen and _REVEALS.fullmatch(text.text)]
    return worded + [
        one.box for one in capture.elements if one.attributes.get("aria-expanded") == "false" and one.shown
    ]
