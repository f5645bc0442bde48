"""Whether a colourless picture is a sketch. Taking a screenshot for one loses its text, so in doubt it is not."""

from collections.abc import Sequence

import cv2
import numpy as np

from trueup.vision.sketches.paper import WIDTH, Mask, Paper
from trueup.vision.sketches.shapes import SketchShape

_MOST_MARKS = 900
"""A page of print has thousands of separate marks. A sketch has hundreds."""
_TYPESET_LINES = 8
_STRETCH = 60
_UNSTEADY = 0.28
"""A ruled line keeps within this many pixels of straight along a stretch, even in a photo."""


def has_few_marks(paper: Paper) -> bool:
    return cv2.connectedComponents(paper.ink)[0] < _MOST_MARKS * max(1, len(paper.ink) / WIDTH / 2)


def is_sketch(paper: Paper, shapes: Sequence[SketchShape]) -> bool:
    """It has crossed-out placeholders, or bars in place of text, or strokes that no ruler drew."""
    ink = max(1, int(paper.ink.sum()))
    crossed = sum(shape.box.area for shape in shapes if shape.crossed)
    written = sum(shape.box.width for shape in shapes if shape.kind == "writing")
    bars = [shape.box.width for shape in shapes if shape.kind == "line" and shape.filled]
    if crossed > 0.015 * paper.ink.size or (len(bars) >= 4 and sum(bars) > 3 * written):
        return True
    if sum(map(_is_typeset, shapes)) >= _TYPESET_LINES:
        return False  # The curves of a chart waver too, but its labels give it away.
    unsteady, steady = np.add(_stretches(paper.ink, paper.darkness), _stretches(paper.ink.T, paper.darkness.T))
    drawn = sum(shape.kind in ("box", "image", "line") for shape in shapes)
    lettered = sum(
        int(shape.strokes.sum()) for shape in shapes if shape.kind == "writing" and shape.strokes is not None
    )
    by_hand = paper.askew or (unsteady >= 12 and unsteady > 0.3 * steady)
    return bool(by_hand and drawn >= 3 and lettered < 0.7 * ink)


def _is_typeset(shape: SketchShape) -> bool:
    """Printed letters all end on one row of pixels, as handwritten ones never do."""
    if shape.kind != "writing" or shape.strokes is None or shape.box.width < 3 * shape.box.height:
        return False
    rows = np.append(shape.strokes.sum(axis=1, dtype=int), [0, 0])
    return bool((rows[:-2] - rows[2:]).max() > 0.65 * rows.max())


def _stretches(ink: Mask, darkness: Mask) -> tuple[int, int]:
    """How many stretches of lone, level stroke waver, and how many do not."""
    unsteady = steady = 0
    xs = np.arange(_STRETCH)
    for left in range(0, ink.shape[1] - _STRETCH, _STRETCH):
        strip = np.ascontiguousarray(ink[:, left : left + _STRETCH])
        _, labels, stats, _ = cv2.connectedComponentsWithStats(strip)
        for label in np.flatnonzero((stats[:, 2] == _STRETCH) & (stats[:, 3] < 0.35 * _STRETCH)):
            top, height = stats[label, 1], stats[label, 3]
            own = labels[top : top + height] == label
            thickness = own.sum(axis=0)
            if thickness.max() > 1.5 * np.median(thickness) + 1.5:
                continue
            weights = own * darkness[top : top + height, left : left + _STRETCH].astype(float)
            middle = (weights * np.arange(height)[:, None]).sum(axis=0) / weights.sum(axis=0)
            slope, offset = np.polyfit(xs, middle, 1)
            # A program's lines are exactly level; a hand's drift.
            wavers = np.std(middle - slope * xs - offset) > _UNSTEADY or 0.4 < abs(slope) * _STRETCH < 4
            unsteady, steady = unsteady + int(wavers), steady + int(not wavers)
    return unsteady, steady
