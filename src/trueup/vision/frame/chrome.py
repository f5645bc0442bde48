"""The bars that a browser, a window or a phone puts round a page. Each needs two signs, as pages have bars too."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.frame.edges import edge_across, marks

_ADDRESS = re.compile(r"\W*(\w+://\S+|localhost\S*|([\w-]+\.)+[a-z]{2,}(/\S*)?|(\d+\.){3}\d+\S*)\W*$", re.IGNORECASE)
_CLOCK = re.compile(r"(?<![\d:])[012]?\d:[0-5]\d(?![\d:])")
_LIGHT_HUES = (0, 21, 62)  # red, yellow and green, on OpenCV's scale of 180
_HUE_SLACK = 12
_LIGHTS_CORNER = 0.16, 0.07  # of the window's width: how far right and down its lights may lie
_TITLE_BAR = 3.5  # lights high: how far under them a title bar ends at the latest
_TOOLBAR = 0.1  # of the window's width: how far down its address may lie
_UNDER_ADDRESS = 4.5  # address lines high: room for a row of tabs or bookmarks
_BUTTONS_REACH = 12  # address lines high: back, forward and reload lie this near to the window's left side
_PORTRAIT = 1.4  # times as high as wide
_CLOCK_DEPTH, _CLOCK_HEIGHT = 0.095, 0.07  # of the screen's width; a page's own header lies lower
_STATUS_LETTERS = 22  # a clock, a carrier and a percentage
_STATUS_BAR = 0.165  # of the screen's width at most
_HOME_WIDTH, _HOME_DEPTH = (0.25, 0.42), 0.055  # of the screen's width
_PHONE_TOOLBAR = 0.2, 0.38  # of the screen's width: how far an address lies from the status bar, or from the foot


class Label(NamedTuple):
    text: str
    box: Box


def window_bars(window: Picture, labels: Sequence[Label]) -> tuple[int, bool] | None:
    """How high the title bar and toolbars are, and whether they are a browser's."""
    lights = _lights(window)
    depth = _TOOLBAR * window.shape[1]
    for text, box in labels:
        if box.bottom < depth and _ADDRESS.search(text.split()[-1]) and len(text.split()) <= 3:
            if not (lights or _has_browser_buttons(window, box)):
                continue
            if edge := edge_across(window, box.bottom, box.bottom + _UNDER_ADDRESS * box.height):
                return edge, True
    if lights and (edge := edge_across(window, lights.bottom, lights.bottom + _TITLE_BAR * lights.height)):
        return edge, False
    return None


def phone_bars(screen: Picture, labels: Sequence[Label]) -> tuple[int, int] | None:
    """The rows between the status bar and the home bar, less a browser's address bar beside either."""
    height, width = screen.shape[:2]
    row = [label for label in labels if label.box.center[1] < _CLOCK_DEPTH * width]
    clock = next((box for text, box in row if _CLOCK.search(text) and box.height < _CLOCK_HEIGHT * width), None)
    if height < _PORTRAIT * width or clock is None or sum(len(text) for text, _ in row) > _STATUS_LETTERS:
        return None
    signs = marks(screen, Box(0.7 * width, clock.y, 0.3 * width, clock.height))
    if len(signs) < 2 or signs[-1].right < 0.85 * width:
        return None
    top = edge_across(screen, clock.bottom - 0.2 * clock.height, _STATUS_BAR * width)
    top = top if top and top < 2.6 * clock.center[1] else round(2 * clock.center[1])
    bottom = height
    foot = marks(screen, Box(0, height - _HOME_DEPTH * width, width, _HOME_DEPTH * width))
    for bar in foot:
        is_centred = abs(bar.center[0] - width / 2) < 0.01 * width
        if is_centred and _HOME_WIDTH[0] < bar.width / width < _HOME_WIDTH[1] and bar.width > 15 * bar.height:
            bottom = int(bar.y - bar.height)
    for box in (box for text, box in labels if _ADDRESS.match(text.split()[-1]) and len(text.split()) <= 2):
        if top < box.y < top + _PHONE_TOOLBAR[0] * width / 2:
            top = edge_across(screen, box.bottom, box.bottom + 2 * box.height) or top
        elif box.y > height - _PHONE_TOOLBAR[1] * width and abs(box.center[0] - width / 2) < 0.05 * width:
            above = edge_across(screen[::-1], height - box.y, height - box.y + 2 * box.height)
            bottom = height - above if above else bottom
    return top, bottom


def _lights(window: Picture) -> Box | None:
    """The red, yellow and green buttons of a macOS window."""
    across, down = (max(1, round(share * window.shape[1])) for share in _LIGHTS_CORNER)
    hue, saturation, value = cv2.split(cv2.cvtColor(window[:down, :across], cv2.COLOR_RGB2HSV))
    discs = []
    for wanted in _LIGHT_HUES:
        is_lit = (np.abs((hue.astype(int) - wanted + 90) % 180 - 90) <= _HUE_SLACK) & (saturation > 110) & (value > 140)
        stats = cv2.connectedComponentsWithStats(is_lit.view(np.uint8))[2][1:].tolist()
        found = [
            Box(x, y, w, h) for x, y, w, h, area in stats if w > 5 and abs(w - h) <= 2 and 0.65 < area / w / h < 0.9
        ]
        if not found:
            return None
        discs.append(min(found))
    red, yellow, green = discs
    pitch = yellow.center[0] - red.center[0]
    is_even = abs(green.center[0] - yellow.center[0] - pitch) <= 2 and abs(green.center[1] - red.center[1]) <= 2
    return Box.around(discs) if is_even and red.width < pitch < 2.5 * red.width else None


def _has_browser_buttons(window: Picture, address: Box) -> bool:
    """Whether tabs lie above the address, and a row of three small buttons at the far left of its bar."""
    size = address.height
    # The open tab joins the toolbar, so the edge between the two bars shows only to the right of it.
    if address.y < 1.5 * size or edge_across(window[:, window.shape[1] // 2 :], size / 2, address.y) is None:
        return False
    row = marks(window, Box(0, address.y - 2, min(address.x, _BUTTONS_REACH * size), size + 4))
    buttons = [box for box in row if 0.4 * size < box.height and 0.3 * size < box.width < 1.3 * size]
    pitches = np.diff([box.center[0] for box in buttons[:3]])
    return len(buttons) >= 3 and buttons[0].x < 2 * size and pitches.min() > 1.2 * size and np.ptp(pitches) < size / 3
