"""Areas of grey: a wireframe's sections, pictures, buttons, and the bars that stand for text."""

from collections.abc import Iterator

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.vision.sketches.paper import Mask, Paper, square
from trueup.vision.sketches.shapes import SMALLEST_BOX, SketchShape

_SHADE = 40
"""In a photo, an area this much darker than the paper is filled."""
_SAME_GREY = 5
"""A program fills an area with one grey, which scaling and JPEG move by no more than this."""
_LEAST_BAR = (7, 24)
"""Height and width. Strokes and letters are thinner."""
_TALLEST_BAR = 56
"""A headline's bar on a desktop page. A taller block is a picture or a panel."""
_BACKDROP = 0.92
"""A strip with this share of the height, and less than the rest of the width, is the backdrop beside a screen."""
_DIAGONAL = 0.7
"""The share of each diagonal that has ink in a crossed-out box."""


def filled_areas(paper: Paper) -> list[SketchShape]:
    return list(_shaded(paper) if paper.photographed else _flat(paper))


def _shaded(paper: Paper) -> Iterator[SketchShape]:
    flat = cv2.morphologyEx(paper.grey, cv2.MORPH_CLOSE, square(11))
    level = float(np.percentile(flat, 90))
    shaded = cv2.morphologyEx((flat < level - _SHADE).astype(np.uint8), cv2.MORPH_OPEN, np.ones((9, SMALLEST_BOX)))
    for x, y, width, height, area in cv2.connectedComponentsWithStats(shaded)[2][1:].tolist():
        box = Box(x, y, width, height)
        are_two_strokes = height < SMALLEST_BOX / 2 and paper.ink[box.grown(3).slices()].mean() > 0.15
        if area > 0.75 * box.area and not are_two_strokes:
            is_plain = paper.ink[box.grown(-4).slices()].sum() < 0.015 * area
            yield _area(box, level - float(np.median(flat[box.slices()])), is_plain)


def _flat(paper: Paper) -> Iterator[SketchShape]:
    """Each grey is taken by itself, so that a bar is found on a panel, and the panel on the page."""
    grey = cv2.medianBlur(paper.grey, 5)
    is_even = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, square(5)) <= _SAME_GREY
    counts = np.bincount(grey[is_even], minlength=256)
    white = int(np.flatnonzero(counts >= 0.1 * counts.max())[-1])
    counts[max(0, white - _SAME_GREY) :] = 0
    while counts.max() > _LEAST_BAR[0] * _LEAST_BAR[1]:
        level = int(counts.argmax())
        counts[max(0, level - _SAME_GREY) : level + _SAME_GREY + 1] = 0
        own = cv2.morphologyEx(cv2.inRange(grey, level - _SAME_GREY, level + _SAME_GREY), cv2.MORPH_OPEN, square(5))
        own = cv2.morphologyEx(own, cv2.MORPH_CLOSE, square(7))
        for x, y, width, height, area in cv2.connectedComponentsWithStats(own)[2][1:].tolist():
            box = Box(x, y, width, height)
            if height < _LEAST_BAR[0] or width < _LEAST_BAR[1] or area < 0.2 * box.area:
                continue
            if height > _BACKDROP * len(grey) and width < (1 - _BACKDROP) * grey.shape[1]:
                continue
            inside = grey[box.slices()]
            is_plain = area > 0.88 * box.area and np.ptp(grey[box.grown(-0.25 * min(box[2:])).slices()]) < _SHADE
            holds_more = min(width, height) > SMALLEST_BOX / 2 and (own[box.slices()] > 0)[[2, -3]].mean() > 0.4
            if is_plain or (holds_more and (area > 0.6 * box.area or (inside < white - _SAME_GREY).mean() > 0.9)):
                if min(width, height) > SMALLEST_BOX / 2 and _is_crossed(paper.darkness[box.slices()]):
                    yield SketchShape("image", box.grown(1), crossed=True, filled=True)
                else:
                    yield _area(box, white - level, bool(is_plain))


def _area(box: Box, shade: float, is_plain: bool) -> SketchShape:
    is_bar = is_plain and box.height <= _TALLEST_BAR and box.width > 2.5 * box.height
    return SketchShape("line" if is_bar else "box", box, weight=shade * box.height / 500, filled=True, shade=shade)


def _is_crossed(darkness: Mask) -> bool:
    near = cv2.dilate(darkness, square(7)) > 12
    along = np.linspace(0.1, 0.9, 40)
    ys, xs = (along * len(near)).astype(int), (along * near.shape[1]).astype(int)
    return bool(min(near[ys, xs].mean(), near[ys, xs[::-1]].mean()) > _DIAGONAL and near.mean() < _DIAGONAL + 0.2)
