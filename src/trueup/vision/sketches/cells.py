"""Grids of small squares, as a calendar or a tracker has. A hatched square encloses nothing, so its place finds it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import median

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.vision.sketches.paper import Mask, square
from trueup.vision.sketches.shapes import SMALLEST_BOX, SketchShape, clusters

_LEAST_CELLS = 6
_OUTLINED = 0.7
"""The share of each side of a cell that has ink near it."""
_HATCHED = 0.1
"""The share of a cell's middle that hatching covers."""
_FARTHEST = 8
"""How many cells beyond the plain ones a grid is looked for."""


def with_cells(shapes: Sequence[SketchShape], all_ink: Mask, loose_ink: Mask) -> list[SketchShape]:
    """The shapes, with each grid made whole. The grids' strokes are taken out of `loose_ink`."""
    found = list(shapes)
    squares = [one for one in shapes if one.kind == "box" and _is_square(one.box)]
    for group in clusters(squares, lambda a, b: a.box.grown(a.box.width / 2).intersection(b.box).area > 0):
        if len(group) >= _LEAST_CELLS and (cells := list(_cells([one.box for one in group], all_ink))):
            area = Box.around(cell.box for cell in cells).grown(0.2 * cells[0].box.width)
            loose_ink[area.slices()] = 0
            cells += _column_heads([cell.box for cell in cells], loose_ink)
            found = [*(one for one in found if one.box.share_inside(area) < 0.8), *cells]
    return found


def _column_heads(cells: Sequence[Box], ink: Mask) -> list[SketchShape]:
    """A mark of its own over each column, if each has one. Their strokes are taken out."""
    top = min(cell.y for cell in cells)
    places = [cell.moved(0, -1.1 * cell.height).grown(0.1 * cell.width) for cell in cells if cell.y == top]
    places = [place.rounded(0) for place in places if place.y > 0]
    marks = [Box(*cv2.boundingRect(ink[place.slices()])).moved(place.x, place.y) for place in places]
    if not marks or not all(0 < mark.width < place.width - 2 for mark, place in zip(marks, places, strict=True)):
        return []
    for place in places:
        ink[place.slices()] = 0
    line = Box.around(marks)
    heads = (line._replace(x=cell.x, width=cell.width) for cell in cells if cell.y == top)
    return [
        SketchShape("writing", head, weight=median(one.height for one in marks), name="column-head") for head in heads
    ]


def _is_square(box: Box) -> bool:
    return box.width < 2.5 * SMALLEST_BOX and 0.75 < box.width / box.height < 1.33


def _cells(boxes: Sequence[Box], ink: Mask) -> Iterator[SketchShape]:
    side = median(length for box in boxes for length in box[2:])
    xs, ys = (_places([box.center[axis] for box in boxes], side) for axis in (0, 1))
    near, sheet = cv2.dilate(ink, square(2 * round(side / 10) + 1)), Box(0, 0, ink.shape[1], len(ink))
    drawn = []
    for x, y in product(xs, ys):
        box = Box(x - side / 2, y - side / 2, side, side)
        if box.share_inside(sheet) > 0.999:
            rim = near[box.grown(-2).slices()]
            if min(edge.mean() for edge in (rim[0], rim[-1], rim[:, 0], rim[:, -1])) > _OUTLINED:
                drawn.append(box)
    grid = max(clusters(drawn, lambda a, b: a.grown(side / 2).intersection(b).area > 0), key=len, default=[])
    for box in grid:
        yield SketchShape("cell", box, filled=bool(ink[box.grown(-side / 4).slices()].mean() > _HATCHED))


def _places(centres: Sequence[float], side: float) -> list[float]:
    """Evenly spaced places through these centres, and on beyond them."""
    lines = sorted(median(group) for group in clusters(centres, lambda a, b: abs(a - b) < side / 3))
    if len(lines) < 2:
        return lines
    step = min(after - before for before, after in pairwise(lines))
    steps = [round((line - lines[0]) / step) for line in lines]
    pitch, first = np.polyfit(steps, lines, 1)
    return [float(first + pitch * at) for at in range(-_FARTHEST, steps[-1] + _FARTHEST + 1)]
