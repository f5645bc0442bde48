"""The tracks of a CSS grid that hold some columns."""

from dataclasses import dataclass
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import is_even
from trueup.builder.markup import px

_USUAL_GAP = 32


@dataclass(frozen=True)
class Tracks:
    spans: list[tuple[float, float]]
    gap: int
    equal: bool

    @property
    def template(self) -> str:
        if self.equal:
            return f"repeat({len(self.spans)}, minmax(0, 1fr))"
        widths = [round(right - left) for left, right in self.spans]
        fixed = [width <= 320 and width * 2 < max(widths) and len(widths) <= 3 for width in widths]
        alone = fixed.count(False) == 1
        return " ".join(
            px(width) if is_fixed else f"minmax(0, {1 if alone else width}fr)"
            for width, is_fixed in zip(widths, fixed, strict=True)
        )


def tracks_for(cells: list[Block], left: float, right: float) -> Tracks:
    boxes = [cell.box for cell in cells]
    count, widest = len(boxes), max(box.width for box in boxes)
    painted = any(not cell.is_group and not cell.paragraph for cell in cells)
    starts, centers = [box.x for box in boxes], [box.center[0] for box in boxes]
    for marks, anchor in ((starts, 0.0), (centers, 0.5)):
        pitch = (marks[-1] - marks[0]) / (count - 1)
        alike = count > 2 or min(box.width for box in boxes) > 0.8 * widest or abs(sum(centers) - left - right) < 3
        if not alike or not is_even([b - a for a, b in pairwise(marks)], 1.2) or widest > pitch + 0.5:
            continue
        free = max(0, round(pitch - widest) if painted else int(pitch - widest - 0.5))
        for gap in (round(count * pitch - (right - left)), free if painted else min(free, _USUAL_GAP), free):
            width = pitch - gap
            first = marks[0] - anchor * width
            if 0 <= gap <= free and first >= left - 0.6 and first + count * pitch - gap <= right + 0.6:
                return Tracks([(first + at * pitch, first + at * pitch + width) for at in range(count)], gap, True)
    least = min(b.x - a.right for a, b in pairwise(boxes))
    gap = max(0, int(least) if painted and least <= 2 * _USUAL_GAP else min(int(least - 0.5), _USUAL_GAP))
    lefts = [left + round(box.x - left) for box in boxes]
    return Tracks(list(zip(lefts, [*(x - gap for x in lefts[1:]), right], strict=True)), gap, False)
