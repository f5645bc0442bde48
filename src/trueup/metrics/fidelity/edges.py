"""Verifying the page's boxes: each of the four edges is looked for in the design's pixels, near where it should lie."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.metrics.fidelity.ink import Floats
from trueup.metrics.fidelity.parts import Offset
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.pictures import is_same

_HALF = 4
"""Pixels either side of an edge that make its profile."""
_SAMPLES = 15
_REACH, _REACH_SHARE = 14, 0.25
"""An edge is looked for this many pixels away, plus this share of the box's extent."""
_SAME_EDGE = 0.75
"""How alike two profiles must be, from 0 to 1. One with half or twice the contrast has 0.8."""
_FAINTEST, _PLAIN_EDGE = 0.7, 6
_OTHER_SHADE = 12
_THIN = 5


def find_box(box: Box, offset: Offset, design: Side, page: Side) -> Box | None:
    """The box of the design whose edges look like those of a box of the page."""
    there = box.moved(*offset)
    if is_same(design.picture[there.grown(2).slices()], page.picture[box.grown(2).slices()]):
        return there
    ours, theirs = design.picture, page.textless
    is_wide = box.width >= box.height
    if not is_wide:
        ours, theirs, box, there = ours.swapaxes(0, 1), theirs.swapaxes(0, 1), _turned(box), _turned(there)
    rows = _sides(ours, theirs, box, there)
    if rows is None:
        return None
    there = Box.from_edges(there.x, rows[0], there.right, rows[1])
    columns = _sides(ours.swapaxes(0, 1), theirs.swapaxes(0, 1), _turned(box), _turned(there))
    if columns is None and box.height >= _THIN:
        return None
    there = Box.from_edges(columns[0], there.y, columns[1], there.bottom) if columns else there
    return there if is_wide else _turned(there)


def _turned(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _sides(ours: Picture, theirs: Picture, box: Box, there: Box) -> tuple[float, float] | None:
    """The top and the bottom in the design. A side that does not show in the page moves with the other."""
    is_thin = box.height < _THIN
    reach = round(_REACH + (min(26, _REACH_SHARE * box.width) if is_thin else _REACH_SHARE * min(box.height, 400)))
    moves: list[float | None] = []
    for edge, expected in ((box.y, there.y), (box.bottom, there.bottom))[: 1 if is_thin else 2]:
        wanted = _profile(theirs, box, round(edge), _HALF)
        if not 1 <= edge <= len(theirs) - 1:
            end = 0 if edge < 1 else -1
            is_same_end = np.abs(_shade(ours[end], there) - _shade(theirs[end], box)).max() < _OTHER_SHADE
            moves.append(_at_end(ours, there, expected, reach, end=len(ours) * -end if is_same_end else None))
            continue
        if np.abs(wanted).max() < _FAINTEST:
            moves.append(None)
            continue
        seen = sliding_window_view(_profile(ours, there, round(expected), _HALF + reach), wanted.shape)[:, 0]
        likeness = 2 * (seen * wanted).sum(axis=(1, 2)) / (np.square(seen).sum(axis=(1, 2)) + np.square(wanted).sum())
        best = int((likeness - 0.15 * np.abs(np.arange(-reach, reach + 1)) / reach).argmax())
        if likeness[best] < _SAME_EDGE:
            return None
        moves.append(best - reach)
    known = [move for move in moves if move is not None]
    if not known:
        return None
    first, last = (known[0] if move is None else move for move in (moves[0], moves[-1]))
    top, bottom = there.y + first, there.bottom + last
    return (top, bottom) if bottom - top > 0.5 * box.height else None


def _at_end(ours: Picture, there: Box, expected: float, reach: int, *, end: int | None) -> float | None:
    """A side at the page's end has no profile. It lies at the design's `end`, or else at a plain edge."""
    if end is not None:
        return end - expected if abs(end - expected) < reach else None
    steps = np.abs(_profile(ours, there, round(expected), reach)).max(axis=1)
    return int(steps.argmax()) - reach if steps.max() > _PLAIN_EDGE else None


def _shade(row: Picture, box: Box) -> Floats:
    columns = np.linspace(box.x, box.right - 1, _SAMPLES).astype(int).clip(0, len(row) - 1)
    return np.asarray(np.median(row[columns], axis=0), np.float32)


def _profile(picture: Picture, box: Box, row: int, reach: int) -> Floats:
    """How the colour changes from row to row along the middle of a box. JPEG blurs hue, so hue counts less."""
    columns = np.linspace(box.x + 0.2 * box.width, box.right - 0.2 * box.width, _SAMPLES).astype(int)
    rows = np.arange(row - reach - 1, row + reach + 1).clip(0, len(picture) - 1)
    strip = picture[rows[:, None], columns.clip(0, picture.shape[1] - 1)]
    colors = np.sort(strip, axis=1)[:, _SAMPLES // 2 - 2 : _SAMPLES // 2 + 3].mean(axis=1, dtype=np.float32)
    split = cv2.cvtColor(colors[:, None], cv2.COLOR_RGB2YCrCb)[:, 0] * np.array((1, 0.5, 0.5), np.float32)
    return np.asarray(cv2.GaussianBlur(np.diff(split, axis=0), (1, 3), 0), np.float32)
