"""The things that a sketch is made of, and how its boxes are found."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.vision.sketches.paper import Mask, square

T = TypeVar("T")

SMALLEST_BOX = 45
_SMALLEST_SQUARE, _SQUARE = 34, 0.82
"""A check box may be this small, if it fills the second share of its bounds, as no letter O does."""


@dataclass(eq=False)
class SketchShape:
    kind: Literal["box", "image", "writing", "line", "rule", "icon", "cell", "group"]
    """A "line" stands for text, as a squiggle or a bar; "writing" has letters. A "group" was not drawn."""
    box: Box
    children: list["SketchShape"] = field(default_factory=list)
    strokes: Mask | None = None
    """Its own ink, in the box where it was drawn."""
    weight: float = 0
    """How much it stands out: a line by its pen, and writing by the height of its letters."""
    words: str = ""
    rounded: bool = False
    filled: bool = False
    crossed: bool = False
    shade: float = 0
    """How much darker than the paper its fill is."""
    name: str = ""
    """The label that the sketch gives a region, or what kind of group it is."""

    def walk(self) -> Iterator["SketchShape"]:
        for child in self.children:
            yield child
            yield from child.walk()


def clusters(items: Sequence[T], belong: Callable[[T, T], bool]) -> list[list[T]]:
    """The groups that form when each two items that belong together are joined."""
    groups: list[list[T]] = []
    for item in items:
        near = [group for group in groups if any(belong(other, item) for other in group)]
        groups = [group for group in groups if not any(group is one for one in near)]
        groups.append([*(other for group in near for other in group), item])
    return groups


def outlined_boxes(ink: Mask) -> tuple[list[SketchShape], Mask]:
    """Boxes and image placeholders, found by the areas that strokes enclose, and the ink that is left."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    is_long = stats[:, 2:4].max(axis=1) > SMALLEST_BOX
    is_long |= stats[:, 2:4].min(axis=1) > _SMALLEST_SQUARE + 6
    is_long[0] = False
    walls = cv2.dilate(is_long[labels].astype(np.uint8), square(5))
    outlines, family = cv2.findContours(walls, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = [_Hole(o, int(family[0][i][3])) for i, o in enumerate(outlines) if family[0][i][3] >= 0 and len(o) > 3]
    holes = sorted((hole for hole in holes if hole.area > 60), key=lambda hole: -hole.area)[:400]
    shapes, used = [], np.zeros_like(walls)
    for group in clusters(holes, _Hole.is_cut_from):
        hull = cv2.convexHull(np.vstack([hole.outline for hole in group]))
        box = Box(*cv2.boundingRect(hull)).grown(4)
        fullness = cv2.contourArea(hull) / max(1, box.grown(-4.5).area)
        if sum(hole.area for hole in group) < 0.3 * box.area:
            continue
        is_square = fullness > _SQUARE and min(box.width, box.height) >= _SMALLEST_SQUARE
        is_thin = box.height < 20 and not (box.height > 14 and box.width > 6 * SMALLEST_BOX and fullness > _SQUARE)
        if fullness < 0.72 or (box.width < SMALLEST_BOX and not is_square) or is_thin or box.width < 20:
            continue
        parts = [hole for hole in group if hole.area > 0.08 * box.area]
        is_round = fullness < 0.83 and 0.8 < box.width / box.height < 1.25
        whole = Box(*cv2.boundingRect(outlines[group[0].wall]))
        is_icon = is_round or (whole.width < 2.2 * SMALLEST_BOX and whole.area > 2 * box.area)
        if is_icon and box.width < 2.2 * SMALLEST_BOX:
            continue
        is_image = len(parts) > 1 and box.height > 0.8 * SMALLEST_BOX and box.width < 8 * box.height
        is_image |= is_round and not _holds_a_sign(ink, box)
        crossed = len(parts) == 4 and all(hole.is_triangle for hole in parts)
        shapes.append(SketchShape("image" if is_image else "box", box, rounded=is_round, crossed=crossed))
        cv2.drawContours(used, [hull], 0, 1, 1)
        if is_image:
            cv2.drawContours(used, [hull], 0, 1, cv2.FILLED)
    rest = _without_outlines(ink, labels, is_long, used)
    return shapes + list(_open_boxes(rest)), rest


def _holds_a_sign(ink: Mask, ring: Box) -> bool:
    """Whether a ring is a round button: a small mark stands free in its middle."""
    middle, around = (int(ink[ring.grown(-share * ring.width).slices()].sum()) for share in (0.25, 0.2))
    return ring.width < 4 * SMALLEST_BOX and middle > 0.9 * around > 0


def _without_outlines(ink: Mask, labels: Mask, is_long: Mask, outlines: Mask) -> Mask:
    """What touches an outline is kept only if it reaches well away from it, as a word does and a slip does not."""
    away = cv2.distanceTransform(1 - outlines, cv2.DIST_L2, 3)
    is_wall = is_long & (np.bincount(labels[away < 7], minlength=len(is_long)) > 0.3 * np.bincount(labels.ravel()))
    walls = is_wall[labels]
    count, pieces, stats, _ = cv2.connectedComponentsWithStats((walls & (away > 9)).astype(np.uint8))
    reaches = np.bincount(pieces[away > 16], minlength=count) > 25
    reaches[0] = False
    # The wall of a gap that was too thin to be a box.
    reaches &= (stats[:, 2:4].min(axis=1) > 10) | (stats[:, 2:4].max(axis=1) > 3 * SMALLEST_BOX)
    return np.asarray(ink * (~walls | reaches[pieces.astype(int)]), np.uint8)


def _open_boxes(ink: Mask) -> Iterator[SketchShape]:
    """Boxes whose stroke stops short of closing. Their ink is taken out."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    for label in range(1, count):
        box = Box(*stats[label, :4].tolist())
        if box.width > 1.5 * SMALLEST_BOX and box.height > 0.7 * SMALLEST_BOX:
            own = labels[box.slices()] == label
            rim = max(5, round(0.15 * min(box.width, box.height)))
            sides = own[:rim].any(0), own[-rim:].any(0), own[:, :rim].any(1), own[:, -rim:].any(1)
            covered = [side.mean() for side in sides]
            if min(covered) > 0.4 and sum(covered) > 3.2:
                ink[box.slices()][own] = 0
                yield SketchShape("image" if own[rim:-rim, rim:-rim].any(0).mean() > 0.8 else "box", box)


class _Hole:
    def __init__(self, outline: Mask, wall: int) -> None:
        self.outline, self.wall = outline, wall
        self.box = Box(*cv2.boundingRect(outline))
        self.area = cv2.contourArea(outline)

    @property
    def is_triangle(self) -> bool:
        return bool(self.area > 0.75 * cv2.minEnclosingTriangle(self.outline.astype(np.float32))[0])

    def is_cut_from(self, other: "_Hole") -> bool:
        """Whether a slanted stroke, such as half a cross or a mountain, is all that parts the two."""
        if self.wall != other.wall or max(self.area / self.box.area, other.area / other.box.area) > 0.85:
            return False
        small, large = sorted((self.box, other.box), key=lambda box: box.area)
        return 0.15 < small.share_inside(large) < 0.95
