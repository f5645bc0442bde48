"""Which part of a picture is the page: not a backdrop, a shadow, a window's bars or a phone's.

A card in the middle of a plain ground is a page. So a backdrop is cut off only round bars that no page has, or round
something of exactly a screen's size.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.frame.chrome import Label, phone_bars, window_bars
from trueup.vision.frame.edges import outer_box
from trueup.vision.frame.pixel_ratio import is_screen_width
from trueup.vision.ink import apart, square

_ARTBOARD_WIDTHS = (1366, 1440, 1512, 1536, 1728, 1920)  # CSS px; 1200 and 1280 are also widths of containers
_ARTBOARDS = {(1440, 900), (1440, 1024), (1280, 720), (1280, 832), (360, 800), (375, 812), (390, 844), (393, 852)}
_SLACK = 2  # px
_LEAST_WINDOW = 0.55  # of the picture's width, unless it shows a browser or a phone
_ROUNDEST = 0.06  # of a screen's width: how far in from its corner the backdrop may show
_OTHER_COLOR = 6  # levels


class PageArea(NamedTuple):
    box: Box
    removed: tuple[str, ...]
    """What lies outside the box, in words."""
    is_inset: bool
    """Whether its corners may be rounded, and show the backdrop."""


def find_page_area(picture: Picture, labels: Sequence[Label]) -> PageArea | None:
    """None if all of it is the page."""
    whole = Box(0, 0, picture.shape[1], picture.shape[0])
    for box in (whole, *_windows(picture, labels)):
        pixels = picture[box.slices()]
        inside = [Label(text, one.moved(-box.x, -box.y)) for text, one in labels if one.share_inside(box) > 0.5]
        around = () if box == whole else ("a backdrop",)
        if rows := phone_bars(pixels, inside):
            area = Box.from_edges(box.x, box.y + rows[0], box.right, box.y + rows[1])
            return PageArea(area, (*around, "a phone's own bars"), box != whole)
        # A page of a usual width may well draw a window, as a terminal or a product shot.
        is_alone = not is_screen_width(whole.width) and box.width > _LEAST_WINDOW * whole.width
        if (bars := window_bars(pixels, inside)) and (bars[1] or is_alone or box == whole):
            area = Box.from_edges(box.x, box.y + bars[0], box.right, box.bottom)
            return PageArea(area, (*around, "a browser's bars" if bars[1] else "a title bar"), box != whole)
        if box != whole and _is_artboard(box, whole):
            return PageArea(box, around, True)
    return None


def cropped(picture: Picture, area: PageArea) -> Picture:
    """With the page's own colour in any rounded corner."""
    page = picture[area.box.slices()].copy()
    reach = int(_ROUNDEST * min(page.shape[:2]))
    for down, across in ((1, 1), (1, -1), (-1, -1), (-1, 1)) if area.is_inset else ():
        corner = page[::down, ::across]
        color = corner[reach, reach] if reach < 3 else corner[2, 4 * reach]
        inset = next((at for at in range(reach) if apart(corner[at, at], color) < _OTHER_COLOR), 0)
        if inset:
            size = min(4 * inset + 4, *corner.shape[:2])
            inward = size - np.arange(size)
            outside = (np.hypot(inward[:, None], inward[None, :]) > size).view(np.uint8)
            corner[:size, :size][cv2.dilate(outside, square(3)) > 0] = color
    return page


def _windows(picture: Picture, labels: Sequence[Label]) -> Iterator[Box]:
    """The box that holds all the text, and then the one inside that, as a screen is inside a bezel."""
    box = Box(0, 0, picture.shape[1], picture.shape[0])
    for _ in range(2):
        inner = outer_box(picture[box.slices()])
        if inner is None:
            return
        box = inner.moved(box.x, box.y)
        if not labels or any(one.share_inside(box) < 0.5 for text, one in labels if len(text) > 2):
            return
        yield box


def _is_artboard(box: Box, whole: Box) -> bool:
    for ratio in (1, 2, 3):
        width, height = box.width / ratio, box.height / ratio
        is_screen = any(max(abs(width - w), abs(height - h)) <= _SLACK for w, h in _ARTBOARDS)
        is_as_wide = any(abs(width - usual) <= _SLACK for usual in _ARTBOARD_WIDTHS)
        if is_screen or (is_as_wide and not is_screen_width(whole.width)):
            return True
    return False
