"""What is left in the pixels once the page is laid over the design, part by part. Nothing large is free."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.ink import Floats
from trueup.metrics.fidelity.parts import Fault
from trueup.metrics.fidelity.pictures import ICON, color_gaps, is_plain
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.pictures import is_same

_CELL = 4
_SLACK = 2
"""Cells by which an edge may be off. Places and sizes are charged elsewhere."""
_FAINT, _PLAIN = 12, 56
"""The steps in colour at which a difference starts to count, and counts in full."""
_SMALLEST = 100
"""Square pixels, weighed by salience: about a small icon."""
_THINNEST = 3
"""Cells. A thinner patch is an edge that lies a little off."""
_SEVERE_AREA, _SEVERE_DETAIL = 10_000, 0.3
"""A plain difference this large, with this share of it not flat, is another picture."""
_OUTLINE, _SOLID = 0.02, 0.4
"""The mean salience of its box under which a patch is only an edge that lies off, and from which it is a thing."""
_BUSY = 8
"""The step in colour between neighbouring cells from which an area is not flat."""
_PICTURED = ("missing", "extra", "wrong-image", "wrong-look")


class Residue:
    """For each cell of the design, how plainly the page shows something else: from 0 to 1."""

    def __init__(self, design: Side, page: Side, pairs: Sequence[tuple[Box, Box, bool]], drift: Drift) -> None:
        """Each pair is a box of the design, the same thing's box in the page, and whether it is judged already."""
        self._design, self._page, self._drift = design, page, drift
        self.salience = np.zeros([max(1, side // _CELL) for side in design.grey.shape], np.float32)
        self._detail, self._bare = self.salience > 0, self.salience > 0
        if is_same(design.picture, page.picture):
            return
        worded = _cells(page.covered.view(np.uint8) * 255)[..., None] > 0
        ours, theirs = _cells(design.picture), np.where(worded, _cells(page.textless), _cells(page.picture))
        done, taken = _cells(design.covered.view(np.uint8) * 255) > 0, np.zeros(theirs.shape[:2], bool)
        for box in page.ignore:
            taken[box.grown(_CELL).slices(1 / _CELL)] = True
        busy = [_is_busy(one) for one in (ours, theirs)]

        def compare(window: tuple[slice, slice], rows: NDArray[np.intp], columns: NDArray[np.intp]) -> None:
            at = np.ix_(rows.clip(0, len(taken) - 1), columns.clip(0, len(taken[0]) - 1))
            free, there, is_taken = ~done[window], theirs[at], taken[at]
            is_taken[rows >= len(taken)] = True
            free[[0, -1]] = free[:, [0, -1]] = False  # These cells lie across the edge.
            # Where something of the page has moved in, the design is held against the ground, if that is plain.
            grounds = there[~is_taken][:: 1 + there.size // 3000]
            ground = np.median(grounds, axis=0) if len(grounds) else np.zeros(3, np.float32)
            is_even = len(grounds) and (np.abs(grounds - ground).max(axis=1) < _BUSY).mean() > 0.7
            free &= ~is_taken | bool(is_even)
            if free.any():
                there[is_taken] = ground
                first, second = (np.where(free[..., None], one, ground) for one in (ours[window], there))
                gaps = color_gaps(first, second, _SLACK)
                self.salience[window] += ((gaps - _FAINT) / (_PLAIN - _FAINT)).clip(0, 1) * free
                self._detail[window] |= free & (busy[0][window] | (busy[1][at] & ~is_taken))
                self._bare[window] |= free & (is_taken | ~busy[1][at])

        for box, other, is_judged in sorted(pairs, key=lambda pair: pair[0].area):
            window = box.slices(1 / _CELL)
            height, width = done[window].shape
            if not is_judged and min(height, width) > _THINNEST:
                ys, xs = (
                    (at.start + np.arange(count) + 0.5) * _CELL
                    for at, count in zip(window, (height, width), strict=True)
                )
                rows = (other.y + (ys - box.y) * other.height / box.height) // _CELL
                columns = (other.x + (xs - box.x) * other.width / box.width) // _CELL
                compare(window, rows.astype(int), columns.astype(int))
            done[box.grown(3).slices(1 / _CELL)] = taken[other.grown(3).slices(1 / _CELL)] = True
        height, width = done.shape
        moves = [drift.at(Box(0, row * _CELL, design.box.width, 1))[1] for row in range(0, height, 8)]
        rows = np.arange(height) + np.repeat(moves, 8)[:height] // _CELL
        compare(np.s_[:, :], rows.astype(int), np.arange(width))

    def within(self, box: Box) -> float:
        """The mean salience in a box of the design."""
        cells = self.salience[box.slices(1 / _CELL)]
        return float(cells.mean()) if cells.size else 0.0

    def charge(self, faults: Sequence[Fault], *, is_ground_wrong: bool) -> Iterator[Fault]:
        """Give each patch to the fault that explains it, as the least that it costs. Yields faults for the rest."""
        salience = self.salience * self._detail if is_ground_wrong else self.salience
        if not salience.any():
            return
        joined = cv2.morphologyEx((salience > 0).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
        count, labels, stats, _ = cv2.connectedComponentsWithStats(joined)
        areas = np.bincount(labels.ravel(), salience.ravel(), count) * _CELL**2
        causes = [(fault, fault.design_box) for fault in faults if fault.check in _PICTURED and fault.design_box]
        for label in 1 + np.flatnonzero((areas[1:] >= _SMALLEST) & (stats[1:, 2:4].min(axis=1) >= _THINNEST)):
            box = Box(*(float(value) * _CELL for value in stats[label, :4]))
            if areas[label] < _OUTLINE * box.area:
                continue
            window = box.slices(1 / _CELL)
            cells = labels[window] == label
            cause, there = max(causes, key=lambda one: one[1].intersection(box).area, default=(None, box))
            is_solid = areas[label] > _SOLID * box.area
            if cause is None or there.intersection(box).area < 0.2 * box.area:
                cause = self._fault(box, is_lost=is_solid and self._bare[window][cells].mean() > 0.9)
                for part, place in causes:
                    if place.share_inside(box) > 0.8 and part.cause is None and is_solid:
                        part.blame(cause)
                yield cause
            cause.severe |= bool(areas[label] >= _SEVERE_AREA and self._detail[window][cells].mean() >= _SEVERE_DETAIL)
            # A picture is lost or swapped as a whole, also where it happens to be like what took its place.
            area = box.area if is_solid and cause.severe and cells.mean() > 0.7 else float(areas[label])
            cause.pixels += area / self._design.box.area

    def _fault(self, box: Box, *, is_lost: bool) -> Fault:
        there = box.moved(*self._drift.at(box))
        where = f"{box.width:.0f}x{box.height:.0f} at ({box.x:.0f}, {box.y:.0f})"
        if is_lost and not is_plain(box.grown(2 * _CELL), self._design, 0.97):
            what = "an icon" if max(box.width, box.height) <= ICON else "an image"
            return Fault("missing", f"{what} of about {where}", None, there, box, what, severe=True)
        return Fault(
            "wrong-look", f"differs from the design in an area of {where}", self._page.holder(there), there, box
        )


def charge_area(score: float, faults: Sequence[Fault]) -> float:
    """Raise each cause's cost to its share of the page's area, and return what is left of the score."""
    costs: dict[Fault, tuple[float, float, float]] = {}
    for fault in faults:
        cost, pixels, area = costs.get(fault.root, (0, 0, 0))
        counted = fault.cost if fault.check in _PICTURED else 0
        costs[fault.root] = cost + counted, pixels + fault.pixels, max(area, fault.area)
    owed = {fault: max(0.0, max(pixels, area) - cost) for fault, (cost, pixels, area) in costs.items()}
    total = sum(owed.values())
    if not total or not score:
        return score
    lost = score * (1 - math.exp(-total / score))
    for fault, share in owed.items():
        fault.cost += lost * share / total
    return score - lost


def _is_busy(cells: Floats) -> NDArray[np.bool_]:
    return np.asarray(cv2.morphologyEx(cells[..., 1], cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > _BUSY)


def _cells(picture: Picture) -> Floats:
    size = max(1, picture.shape[1] // _CELL), max(1, picture.shape[0] // _CELL)
    whole = picture[: size[1] * _CELL, : size[0] * _CELL]
    return np.asarray(cv2.resize(whole, size, interpolation=cv2.INTER_AREA), np.float32)
