import re
from collections.abc import Iterator

import cv2

from trueup.checks.painted.glyphs import FAINTEST_INK, behind_text, ink, painted_texts
from trueup.checks.painted.screen import fills_the_screen, first_screen
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box

_WAITING = re.compile(r"(?i)\W*(loading|please wait|(you need to |please )enable javascript.*)?\W*")
_EDGE = 8
"""Neighbouring pixels of a gradient differ by less than this."""


@check("blank-page", version=1, severity=Severity.FATAL)
def blank_page(capture: Capture, *, spinner: float = 72) -> Iterator[Finding]:
    """The page shows nothing: only a background, the word "Loading", or a shape no larger than `spinner` px."""
    scene, area = capture.scene, _in_reach(capture)
    cut = area.slices(scene.scale)
    words = " ".join(word.text for text in painted_texts(capture) for word in text.seen if word.body.y < area.bottom)
    if not _WAITING.fullmatch(words) or (not words and ink(capture)[cut].max() > FAINTEST_INK):
        return
    grey = cv2.cvtColor(behind_text(capture)[cut], cv2.COLOR_RGB2GRAY)
    # Both ways, since a bare band of colour across the page is still only background.
    across, down = cv2.absdiff(grey[:, 1:], grey[:, :-1]), cv2.absdiff(grey[1:], grey[:-1])
    extents = [max(cv2.boundingRect((edges > _EDGE).astype("uint8"))[2:]) for edges in (across, down) if edges.size]
    is_wallpaper = all(
        one.image != "pixels" if one.tag in ("html", "body") else not one.shown for one in capture.elements
    )
    is_wallpaper = is_wallpaper and any(one.image == "pattern" for one in capture.elements[:2])
    if not is_wallpaper and extents and min(extents) > 0 and max(extents) > spinner * scene.scale:
        return
    if words:
        yield Finding(f'the page shows only "{words[:60]}"')
    elif capture.texts:
        yield Finding("the page shows nothing: it has text, but all of it is hidden, transparent or covered")
    else:
        threw = any(message.level == "exception" for message in capture.console)
        yield Finding("the page shows nothing" + ("; a script threw, which may be why" if threw else ""))


def _in_reach(capture: Capture) -> Box:
    """The area that a visitor can see: the whole page, or only the first screen if a fixed opaque overlay covers it."""
    covers = (word.cover for text in painted_texts(capture) for word in text.words if word.cover)
    return first_screen(capture) if any(fills_the_screen(capture, one) for one in covers) else capture.scene.box
