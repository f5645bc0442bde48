"""The tracks of a CSS grid that hold some columns."""

from dataclasses import dataclass
from itertools import pairwise

from trueup.builder.css.lengths import LEVEL
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import is_even
from trueup.builder.markup import px
from trueup.builder.tokens.spacing import Spacing

_USUAL_GAP = 32
"""Columns of text show no edges, so the gap between them is taken to be no more than this."""
_SIDEBAR = 320
"""A column up to this wide, beside one twice as wide, keeps its width as the window grows."""


@dataclass(frozen=True)
class Tracks:
    spans: list[tuple[float, float]]
    gap: int
    equal: bool
    spare: float = 0
    """How much wider than its span the rounding of the gap makes each track."""

    @property
    def template(self) -> str:
        if self.equal:
            return f"repeat({len(self.spans)}, 1fr)"
        widths = [max(1, round(right - left)) for left, right in self.spans]
        fixed = [width <= _SIDEBAR and width * 2 < max(widths) and len(widths) <= 3 for width in widths]
        unit = min(width for width, is_fixed in zip(widths, fixed, strict=True) if not is_fixed)
        return " ".join(
            px(width) if is_fixed else f"{round(width / unit, 2):g}fr"
            for width, is_fixed in zip(widths, fixed, strict=True)
        )


def tracks_for(cells: list[Block], left: float, right: float, spacing: Spacing) -> Tracks:
    painted = any(not cell.is_group and not cell.paragraph for cell in cells)
    if equal := equal_spans(cells, left, right):
        exact, count = equal[1][0] - equal[0][1], len(cells)
        gap = spacing.snap(exact, "tracks", times=count - 1)
        if gap > exact and not painted and max(cell.box.width for cell in cells) > equal[0][1] - equal[0][0] - LEVEL:
            gap = spacing.floor(exact)
        return Tracks(equal, gap, True, (exact - gap) * (count - 1) / count)
    least = max(0, min(b.box.x - a.box.right for a, b in pairwise(cells)))
    if painted and least <= 2 * _USUAL_GAP:
        gap = spacing.snap(least, "tracks")
        gap = gap if gap <= least + LEVEL else spacing.floor(least)
    else:
        gap = spacing.floor(min(least - LEVEL, _USUAL_GAP))
    lefts = [cell.box.x for cell in cells]
    return Tracks(list(zip(lefts, [*(x - gap for x in lefts[1:]), right], strict=True)), gap, False)


def equal_spans(cells: list[Block], left: float, right: float) -> list[tuple[float, float]] | None:
    """Tracks of one width that hold the cells between `left` and `right`, if there are such."""
    boxes = [cell.box for cell in cells]
    count, widest = len(boxes), max(box.width for box in boxes)
    painted = any(not cell.is_group and not cell.paragraph for cell in cells)
    starts, centers = [box.x for box in boxes], [box.center[0] for box in boxes]
    for marks, anchor in ((starts, 0.0), (centers, 0.5)):
        pitch = (marks[-1] - marks[0]) / (count - 1)
        alike = count > 2 or min(box.width for box in boxes) > 0.8 * widest or abs(sum(centers) - left - right) < 3
        if not alike or not is_even([b - a for a, b in pairwise(marks)], LEVEL) or widest > pitch + 0.5:
            continue
        free = max(0, round(pitch - widest) if painted else int(pitch - widest - 0.5))
        for gap in (round(count * pitch - (right - left)), free if painted else min(free, _USUAL_GAP), free):
            width = pitch - gap
            first = marks[0] - anchor * width
            if 0 <= gap <= free + painted and first >= left - LEVEL and first + count * pitch - gap <= right + LEVEL:
                return [(first + at * pitch, first + at * pitch + width) for at in range(count)]
    return None
