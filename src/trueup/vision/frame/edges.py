"""The long straight edges of a picture, which part a window from its backdrop and a toolbar from its page."""

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.ink import Array, stretches
from trueup.vision.surfaces.canvas import difference

_STEP = 9  # levels between neighbours; a window's shadow is less steep
_FAINT_STEP = 4  # levels, between a toolbar and a page
_SIDE = 0.45  # of the picture's height: the shortest side of a window
_TOP = 0.7  # of the window's width is straight
_ACROSS = 0.9  # of the width
_OUTLINE = 3  # px: edges this close together are one outline


def outer_box(picture: Picture) -> Box | None:
    """The box within the outermost long edges. It may run off the picture's foot."""
    height, width = picture.shape[:2]
    if min(height, width) <= 2 * _OUTLINE:
        return None
    rows = picture[:: max(1, height // 400)]
    sides = np.flatnonzero((difference(rows[:, 1:], rows[:, :-1]) >= _STEP).mean(axis=0) > _SIDE) + 1
    if len(sides) < 2 or sides[-1] - sides[0] < width / 8:
        return None
    left, right = int(sides[sides <= sides[0] + _OUTLINE][-1]), int(sides[sides >= sides[-1] - _OUTLINE][0])
    if right <= left:
        return None
    ends = np.flatnonzero(_steps_down(picture[:, left:right], _FAINT_STEP + 2) > _TOP) + 1
    if not len(ends):
        return None
    top, bottom = int(ends[ends <= ends[0] + _OUTLINE][-1]), int(ends[ends >= ends[-1] - _OUTLINE][0])
    foot = picture[-2:, max(0, left - _OUTLINE - 1) : left + 1]
    runs_off = difference(foot[:, 1:], foot[:, :-1]).max() >= _STEP
    box = Box.from_edges(left, top, right, height if runs_off else bottom)
    return box if box.height > _SIDE * height else None


def edge_across(picture: Picture, start: float, end: float) -> int | None:
    """The first row between these two that lies just under an edge from side to side."""
    first = max(0, int(start))
    band = picture[first : int(end) + 1]
    if len(band) < 2 or not len(found := stretches(_steps_down(band, _FAINT_STEP) > _ACROSS)):
        return None
    return first + int(max(stop for begin, stop in found if begin <= found[0][0] + _OUTLINE))


def marks(picture: Picture, box: Box) -> list[Box]:
    """The separate shapes in a part of a bar, from left to right."""
    box = box.intersection(Box(0, 0, picture.shape[1], picture.shape[0]))
    gray = cv2.cvtColor(picture[box.slices()], cv2.COLOR_RGB2GRAY) if box.area else np.zeros((1, 1), np.uint8)
    ink = np.abs(gray - np.median(gray)) > 4 * _STEP
    rows, columns = box.slices()
    stats = cv2.connectedComponentsWithStats(ink.view(np.uint8))[2][1:].tolist()
    return sorted(Box(columns.start + x, rows.start + y, w, h) for x, y, w, h, area in stats if area > _STEP)


def _steps_down(picture: Picture, step: int) -> Array:
    columns = np.ascontiguousarray(picture[:, :: max(1, picture.shape[1] // 400)])
    return np.asarray((difference(columns[1:], columns[:-1]) >= step).mean(axis=1))
