"""The ink outside the boxes, sorted into writing, lines that stand for text, rules and icons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.vision.sketches.paper import WIDTH, Mask, Paper
from trueup.vision.sketches.shapes import SketchShape, clusters


@dataclass(eq=False)
class _PenStroke:
    label: int
    box: Box
    home: int
    """Which box it lies in."""
    is_line: bool
    bend: float
    """How far it strays from straight."""


def loose_shapes(paper: Paper, ink: Mask, boxes: Sequence[Box]) -> list[SketchShape]:
    count, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    homes = sorted(boxes, key=lambda box: box.area)
    strokes = []
    for label in (label for label in range(1, count) if stats[label, 4] >= 10):
        box = Box(*stats[label, :4].tolist())
        home = next((index for index, around in enumerate(homes) if box.share_inside(around) > 0.7), -1)
        strokes.append(_PenStroke(label, box, home, *_course(labels[box.slices()] == label)))
    shapes = []
    for group in _groups(strokes):
        box = Box.around(stroke.box for stroke in group)
        own = np.isin(labels[box.slices()], [stroke.label for stroke in group])
        shape = SketchShape("writing", box, strokes=own.astype(np.uint8))
        shape.weight = float(paper.darkness[box.slices()][own].sum()) / 255 / box.width
        if len(group) == 1 and box.height > WIDTH / 8 and box.height > 12 * box.width:
            shape.kind = "rule"
        elif len(group) == 1 and group[0].bend < 0.4 and box.width < min(5 * box.height, 45):
            shape.kind = "icon"
        elif len(group) == 1 and group[0].is_line:
            is_straight = group[0].bend < 0.7 or box.width > 0.6 * WIDTH
            is_ruled = group[0].bend < 0.15 and box.width < WIDTH / 8
            shape.kind = "rule" if is_ruled or (is_straight and box.width > 0.3 * WIDTH) else "line"
        elif _is_icon(group, box, labels):
            shape.kind = "icon"
        if shape.kind == "writing":
            shape.weight = float(np.percentile([stroke.box.height for stroke in group], 85))
        if max(box.width, box.height) >= 14 and (shape.kind != "icon" or box.width > 5):
            shapes.append(shape)
    return shapes


def _course(own: Mask) -> tuple[bool, float]:
    """Whether a stroke runs from left to right with no loops, as no word does, and how far it bends."""
    height, width = own.shape
    if width < 2 * height or width < 24:
        return False, 0
    crossings = np.diff(own, axis=0, prepend=False).astype(bool) & own
    middle = (own * np.arange(height)[:, None]).sum(axis=0) / own.sum(axis=0)
    xs = np.arange(width)
    bend = float(np.std(middle - np.polyval(np.polyfit(xs, middle, 1), xs)))
    return bool(crossings.sum(axis=0).mean() < 1.15), bend


def _is_icon(group: Sequence[_PenStroke], box: Box, labels: Mask) -> bool:
    """Too compact or too tall for a word, or a row of dots."""
    is_tall = box.height > WIDTH / 10 or (box.height > 65 and len(group) < 6 and box.width < 3 * box.height)
    return box.width < 1.7 * box.height or is_tall or all(_is_ring(stroke, labels) for stroke in group)


def _is_ring(stroke: _PenStroke, labels: Mask) -> bool:
    own = (labels[stroke.box.slices()] == stroke.label).astype(np.uint8)
    outline = max(cv2.findContours(own, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    return 0.75 < stroke.box.width / stroke.box.height < 1.33 and cv2.contourArea(outline) > 0.6 * stroke.box.area


def _groups(strokes: Sequence[_PenStroke]) -> Iterator[list[_PenStroke]]:
    """Letters join the line that they are level with, from left to right; then dots and bars join their letter."""
    lines = [stroke for stroke in strokes if stroke.is_line]
    groups: list[list[_PenStroke]] = []
    for stroke in sorted((stroke for stroke in strokes if not stroke.is_line), key=lambda stroke: stroke.box.x):
        fits = [(misfit, index) for index, group in enumerate(groups) if (misfit := _misfit(group, stroke)) < 1]
        if fits:
            groups[min(fits)[1]].append(stroke)
        else:
            groups.append([stroke])
    for stack in clusters(lines, _are_bars_of_an_icon):
        groups += [stack] if len(stack) == 3 else [[line] for line in stack]
    placed = [(Box.around(stroke.box for stroke in group), group) for group in groups]
    for parts in clusters(placed, _are_one):
        yield [stroke for _, group in parts for stroke in group]


def _misfit(group: Sequence[_PenStroke], stroke: _PenStroke) -> float:
    if group[-1].home != stroke.home or abs(stroke.box.y - group[-1].box.y) > WIDTH / 10:
        return 1
    recent = [other.box for other in group[-4:]]
    height = max(box.height for box in recent)
    middle = sum(box.center[1] * box.area for box in recent) / sum(box.area for box in recent)
    size = max(height, stroke.box.height)
    gap = stroke.box.x - max(box.right for box in recent)
    # A lone mark that is larger than the letters beside it is an icon before its label.
    reach = 0.5 * size if len(group) == 1 and min(height, recent[0].width) > 24 else 1.5 * min(size, 1.6 * height) + 8
    return 1 if gap > reach else abs(stroke.box.center[1] - middle) / (0.55 * size)


def _are_bars_of_an_icon(a: _PenStroke, b: _PenStroke) -> bool:
    alike = abs(a.box.x - b.box.x) < 6 and max(a.bend, b.bend) < 0.7 and max(a.box.width, b.box.width) < WIDTH / 8
    return alike and abs(a.box.y - b.box.y) < 0.4 * max(a.box.width, b.box.width)


def _are_one(first: tuple[Box, list[_PenStroke]], second: tuple[Box, list[_PenStroke]]) -> bool:
    (a, these), (b, those) = first, second
    if abs(a.y - b.y) > WIDTH / 8 or these[0].home != those[0].home:
        return False
    small, large = (a, b) if a.area < b.area else (b, a)
    are_words = any(len(group) > 1 and box.width > 1.7 * box.height for box, group in (first, second)) and (
        min(len(these), len(those)) > 1 or small.width > 1.7 * small.height or small.height < 20
    )
    if are_words and abs(a.center[1] - b.center[1]) < 0.5 * max(a.height, b.height) < 1.5 * min(a.height, b.height):
        return max(a.x, b.x) - min(a.right, b.right) < 14 + max(a.height, b.height)
    is_compact = max(large.width / large.height, small.width / small.height) < 3 and large.width < WIDTH / 10
    if is_compact and small.grown(4).intersection(large).area:
        return True
    is_accent = small.height < 0.6 * large.height
    return small.share_inside(large.grown(0.4 * min(large.width, large.height, 30) if is_accent else 2)) > 0.7
