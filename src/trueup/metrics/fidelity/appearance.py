"""Comparing how a shape looks on two sheets, leaving out the words and shapes that lie on it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Picture
from trueup.metrics.fidelity.ink import sight
from trueup.metrics.fidelity.parts import Offset, Shape
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.pictures import is_same, largest_channel

_RIM = 3
"""The pixels either side of an edge in which a border, a corner or the start of a shadow shows."""
_SAMPLES = 96
"""A large shape is sampled at about this many points a side."""
_TOLERANCE = (3.5, 22)
"""Two pixels agree within a third of their contrast with the surroundings, kept in this range of steps."""
_LINE_NOISE, _SPOT_NOISE = 3, 22
"""The most grey levels by which JPEG at quality 75 changes the mean of a long row, and of nine pixels."""

_TO_YCC = np.array([[0.299, -0.169, 0.5], [0.587, -0.331, -0.419], [0.114, 0.5, -0.081]], np.float32)

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Agreement:
    offset: Offset
    body: float
    """The share of the pixels that make the shape stand out which the other sheet has too."""
    rim: float
    """The same for those along its edges, where corners count extra."""
    around: float = 1
    """The same for those just outside it. A white card is not there merely because all the page is white."""

    @property
    def is_whole(self) -> bool:
        return self.body > 0.93 and self.rim > 0.93

    @property
    def share(self) -> float:
        return self.body * min(1.0, self.around / 0.7) * (0.4 + 0.6 * self.rim)


def _window(array: Picture, rows: slice, columns: slice, offset: Offset) -> Picture:
    """A window of an array. Beyond the array's edge, that edge is repeated."""
    dx, dy = round(offset[0]), round(offset[1])
    top, bottom, left, right = rows.start + dy, rows.stop + dy, columns.start + dx, columns.stop + dx
    if min(top, left) >= 0 and bottom <= array.shape[0] and right <= array.shape[1]:
        return array[top:bottom, left:right]
    ys = np.arange(top, bottom).clip(0, array.shape[0] - 1)
    return np.asarray(array[ys].take(np.arange(left, right).clip(0, array.shape[1] - 1), axis=1))


def agreement(shape: Shape, ours: Side, theirs: Side, offsets: list[Offset]) -> Agreement:
    """At whichever of the offsets it is best."""
    area = shape.box.grown(_RIM).intersection(ours.box)
    rows, columns = area.slices()
    patch = ours.picture[rows, columns]
    for offset in offsets:
        if shape.box.moved(*offset).share_inside(theirs.box) > 0.9:
            other = _window(theirs.picture, rows, columns, offset)
            if is_same(patch[::7], other[::7]) and is_same(patch, other):
                return Agreement(offset, 1, 1)
    if shape.node.kind is not Kind.SURFACE and shape.box.area < 40_000:
        found = sight(ours.grey, area, theirs.grey, offsets[0], 12)
        offsets = [found.offset, *offsets] if found and found.correlation > 0.7 else offsets
    best = Agreement(offsets[0], 0, 0)
    points = _Points(shape, ours, rows, columns, max(ours.blur, theirs.blur), not (ours.exact and theirs.exact))
    for offset in dict.fromkeys(offsets):
        if shape.box.moved(*offset).share_inside(theirs.box) > 0.5:
            best = max(best, points.against(theirs, offset), key=lambda one: one.share)
            if best.is_whole:
                break
    if not (best.is_whole or (ours.exact and theirs.exact)) and differs_by_noise(area, best.offset, ours, theirs):
        return Agreement(best.offset, 1, 1)
    return best


def differs_by_noise(area: Box, offset: Offset, ours: Side, theirs: Side) -> bool:
    """Whether compression alone can account for the difference: it is small, and cancels along every row and column."""
    here, there = area.slices(), area.moved(round(offset[0]), round(offset[1])).slices()
    if ours.grey[here].shape != theirs.grey[there].shape or min(ours.grey[here].shape) < 2:
        return False
    gaps = cv2.subtract(ours.grey[here], theirs.grey[there], dtype=cv2.CV_32F)
    spots = np.abs(cv2.blur(gaps, (3, 3)))
    if spots.max() > 3 * _SPOT_NOISE:
        return False
    # At the edge of a pure colour the decoder clips its channels, which changes brightness too.
    hue = cv2.absdiff(np.ascontiguousarray(theirs.picture[there][..., 2]), theirs.grey[there])
    if (spots > _SPOT_NOISE + 0.15 * np.asarray(cv2.dilate(hue, np.ones((5, 5), np.uint8)), np.float32)).any():
        return False
    for axis in (0, 1):
        # Along a straight edge the error repeats, so there it is allowed in proportion to the edge.
        shades = theirs.grey[there].mean(axis=axis, dtype=np.float32)
        edges = cv2.morphologyEx(shades[:, None], cv2.MORPH_GRADIENT, np.ones((15, 1), np.uint8)).ravel()
        if (np.abs(gaps.mean(axis=axis)) > _LINE_NOISE + 20 / gaps.shape[axis] ** 0.5 + 0.2 * edges).any():
            return False
    hues = np.subtract(cv2.mean(ours.picture[here]), cv2.mean(theirs.picture[there]))
    return bool(np.abs(hues).max() <= 1.5 + 60 / min(gaps.shape))


class _Points:
    """Sample points in and around a shape, each with its colour after a slight blur."""

    def __init__(self, shape: Shape, sheet: Side, rows: slice, columns: slice, blur: float, lossy: bool) -> None:
        box = shape.box
        ys, xs = (
            _samples(span.start, min(span.stop, limit))
            for span, limit in zip((rows, columns), sheet.picture.shape, strict=False)
        )
        self._ys, self._xs = ys, xs
        self._colors = _colors_at(sheet.picture, ys, xs)
        hidden = (
            sheet.covered[np.ix_(ys, xs)] if shape.node.kind is not Kind.VECTOR else np.zeros((len(ys), len(xs)), bool)
        )
        depth_y, depth_x = (
            np.minimum(ys + 0.5 - box.y, box.bottom - ys - 0.5),
            np.minimum(xs + 0.5 - box.x, box.right - xs - 0.5),
        )
        depth = np.minimum.outer(depth_y, depth_x)
        for inner in shape.inner if shape.node.kind is Kind.SURFACE else ():
            first, last = (
                np.searchsorted(ys, (inner.y - 2, inner.bottom + 2)),
                np.searchsorted(xs, (inner.x - 2, inner.right + 2)),
            )
            hidden[first[0] : first[1], last[0] : last[1]] = True
        outside = depth < -1
        around = self._colors[outside & ~hidden] if (outside & ~hidden).any() else self._colors[outside]
        surroundings = np.median(around, axis=0) if len(around) else np.array((255, 255, 255))
        contrast = largest_channel(np.abs(self._colors - surroundings))
        self._tolerance = np.clip(contrast / 3, *_TOLERANCE)
        # Compression smears hue across an edge and rings beside it, and two blurs are never quite alike.
        change = cv2.morphologyEx(_split(self._colors), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
        self._slack = np.asarray(change, np.float32) * (0.5 if blur else 0.06, 0.5, 0.5) * lossy
        self._is_icon = shape.node.kind is Kind.VECTOR
        self._body = (depth > -1) & (contrast > 3) & ~hidden
        self._around = outside & ~hidden
        self._beside = depth < 1
        self._rim = (depth < _RIM) & ~hidden
        self._corners = self._rim & (np.maximum.outer(depth_y, depth_x) < _RIM)
        if shape.node.kind is not Kind.SURFACE and min(box.width, box.height) < 64:
            self._tolerance = np.maximum(self._tolerance, 0.2 * contrast.max())  # Fine lines are smoothed in many ways.

    def against(self, sheet: Side, offset: Offset) -> Agreement:
        height, width = sheet.covered.shape
        rows, columns = self._ys + round(offset[1]), self._xs + round(offset[0])
        ys, xs = rows.clip(0, height - 1), columns.clip(0, width - 1)
        colors = _colors_at(sheet.picture, ys, xs)
        if np.ptp(colors, axis=(0, 1)).max() < 1:
            return Agreement(offset, 0, 0)
        agrees = largest_channel(np.abs(_split(self._colors - colors)) - self._slack) <= self._tolerance
        counts = np.ones_like(agrees) if self._is_icon else agrees | ~sheet.covered[np.ix_(ys, xs)]
        # Where the other sheet ends at the shape's edge, it does not say what lies beside it.
        counts &= ~(self._beside & np.logical_or.outer(rows != ys, columns != xs))

        def share(points: Mask, default: float) -> float:
            points = points & counts
            return float(agrees[points].mean()) if points.any() else default

        rim = share(self._rim, 1)
        with_corners = min(rim, 0.8 * rim + 0.2 * share(self._corners, rim))
        return Agreement(offset, share(self._body, rim), with_corners, share(self._around, 1))


def _split(colors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Brightness and two axes of hue, as JPEG stores them."""
    return np.asarray(colors @ _TO_YCC, np.float32)


def _samples(start: int, stop: int) -> NDArray[np.intp]:
    """Every pixel near either end, and evenly spread ones between."""
    ends = 2 * _RIM + 1
    if stop - start <= _SAMPLES:
        return np.arange(start, stop)
    middle = np.linspace(start + ends, stop - ends - 1, _SAMPLES - 2 * ends).astype(np.intp)
    return np.concatenate((np.arange(start, start + ends), middle, np.arange(stop - ends, stop)))


def _colors_at(picture: Picture, ys: NDArray[np.intp], xs: NDArray[np.intp]) -> NDArray[np.float32]:
    grid = picture[ys, xs[0] : xs[-1] + 1].take(xs - xs[0], axis=1)
    return np.asarray(cv2.blur(grid.astype(np.float32), (3, 3)), np.float32)


def main_color(shape: Shape, sheet: Side) -> Color:
    """The colour of a shape's own body. For a thin one, such as a rule, that is the colour of its middle."""
    box = shape.box.grown(-min(3, (min(shape.box.width, shape.box.height) - 1) / 2))
    rows, columns = box.slices()
    step = max(1, int(math.sqrt(box.area) // _SAMPLES))
    own = ~sheet.covered[rows, columns][::step, ::step]
    for inner in shape.inner:
        own[inner.moved(-columns.start, -rows.start).slices(1 / step)] = False
    pixels = sheet.picture[rows, columns][::step, ::step]
    return Color.from_rgb(np.median(pixels[own] if own.sum() > 8 else pixels.reshape(-1, 3), axis=0))


def picture_likeness(box: Box, ours: Side, other: Box, theirs: Side) -> float:
    """From 0 to 1: how alike two pictures are when brought to one small size."""
    size = (min(24, max(2, int(box.width) // 3)), min(24, max(2, int(box.height) // 3)))
    a, b = (
        cv2.resize(sheet.picture[area.slices()], size, interpolation=cv2.INTER_AREA).astype(np.float32)
        for sheet, area in ((ours, box), (theirs, other))
    )
    return math.exp(-max(0.0, float(np.abs(a - b).mean()) - 6) / 40)
