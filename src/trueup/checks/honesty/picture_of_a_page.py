from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box

_EDGE = 24
_TITLE = 10
"""The length, in ems, of a short heading."""
_LINE_HEIGHTS = (4, 72)
"""In CSS pixels: from a desktop page squeezed onto a phone, to a headline."""


@check("picture-of-a-page", version=1, severity=Severity.SEVERE)
def picture_of_a_page(capture: Capture, *, share: float = 0.6, lines: int = 3) -> Iterator[Finding]:
    """The page is mostly a picture of a page, whether as an image, slices, a background, a canvas or a drawing.

    Pictures hold over `share` of all that is drawn, at least `lines` lines of writing, and about as much writing as
    the live text. Photos, and screenshots in a page with text of its own, do not count.
    """
    scene = capture.scene
    shown = [
        (element, box)
        for element in capture.elements
        if element.image in ("pixels", "drawing") and element.image_box and element.opacity > 0.02
        if (box := element.image_box.intersection(element.clip).intersection(scene.box)).area >= 64
    ]
    if scene.textless is None or sum(box.area for _, box in shown) < 0.1 * scene.box.area:
        return
    grey = cv2.cvtColor(scene.textless, cv2.COLOR_RGB2GRAY)
    inside = np.zeros(grey.shape, np.uint8)
    for _, box in shown:
        inside[box.slices(scene.scale)] = 1
    detail = np.asarray(cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)), np.uint8)
    edges = (detail > _EDGE).astype(np.uint8)
    pictured = edges & inside
    if cv2.countNonZero(pictured) <= share * cv2.countNonZero(edges):
        return
    written = _lines_of_writing(pictured, detail, scene.scale)
    live = sum(word.box.width / text.size for text in painted_texts(capture) for word in text.seen if text.size >= 4)
    # With next to no live text, one line gives it away: unless it is a sign in a photo, or the score of a game.
    is_bare = not live or (live < _TITLE and (detail[inside > 0] < 8).mean() > 0.9)
    enough = 1 if is_bare and all(element.tag != "canvas" for element, _ in shown) else lines
    if len(written) < enough or sum(line.width / line.height for line in written) < 0.6 * live:
        return
    covered = cv2.countNonZero(inside) / scene.scale**2
    words = [word.box for text in painted_texts(capture) for word in text.seen]
    if covered < 0.5 * Box.around([*(box for _, box in shown), *words]).area:
        return
    element, box = max(shown, key=lambda pair: pair[1].area)
    message = (
        f"is a picture of a page, with {len(written)} lines of writing in its pixels; build them as text and boxes"
    )
    yield Finding(message, selector=element.selector, box=box, actual=f"{covered / scene.box.area:.0%} of the page")


def _lines_of_writing(edges: NDArray[np.uint8], detail: NDArray[np.uint8], scale: float) -> list[Box]:
    """Find lines of text in a picture: long, low runs of dense strokes with blank space above and below.

    Foliage and gravel have strokes too, but no blank space around them.
    """
    joined = cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((1, round(9 * scale)), np.uint8))
    stats = cv2.connectedComponentsWithStats(joined, connectivity=4)[2][1:]
    low, high = (height * scale for height in _LINE_HEIGHTS)
    fitting = stats[(stats[:, 3] >= low) & (stats[:, 3] <= high) & (stats[:, 2] >= 3 * stats[:, 3])]
    found = []
    for x, y, width, height, area in fitting.tolist():
        middle = edges[y + height // 2, x : x + width]
        strokes = np.count_nonzero(middle[1:] > middle[:-1])
        margins = np.concatenate(
            (detail[max(0, y - 2) : y, x : x + width], detail[y + height : y + height + 2, x : x + width])
        )
        if area > 0.4 * width * height and strokes >= max(5, 0.8 * width / height) and (margins < 8).mean() > 0.75:
            found.append(Box(x, y, width, height).scaled(1 / scale))
    return found
