"""The empty strips between blocks."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

from trueup.builder.layout.blocks import Block
from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex

_TOUCHING = -1.0
LIST_MISSES, LIST_TAIL = 4, 24
"""A long stretch of like bands that is no table and no set of columns from any of its first few on is a plain list.

The search then skips to its last bands, where something else may begin. To start at each would take cubic time.
"""


def extent(items: Iterable[Block]) -> Box:
    return Box.around(item.box for item in items)


def by_height(items: Iterable[Block]) -> HeightIndex[Block]:
    return HeightIndex(items, lambda item: item.box)


def bands(items: Sequence[Block], least: float = _TOUCHING) -> list[list[Block]]:
    """From top to bottom, the groups that a strip of at least this height parts."""
    return _cut([(item.box.y, item.box.bottom, item) for item in items], least)


def columns(items: Sequence[Block], least: float = _TOUCHING) -> list[list[Block]]:
    """From left to right, the groups that a strip of at least this width parts."""
    return _cut([(item.box.x, item.box.right, item) for item in items], least)


def widened(strips: Sequence[Block], band: Sequence[Block], least: float) -> list[Block]:
    """The extents of the columns once another band has joined them. It costs the same however tall they are."""
    return [Block(extent(column)) for column in columns([*strips, *band], least)]


def gaps(parts: Sequence[Sequence[Block]], axis: Literal["x", "y"]) -> list[float]:
    boxes = [extent(part) for part in parts]
    return [b.x - a.right if axis == "x" else b.y - a.bottom for a, b in pairwise(boxes)]


def is_even(values: Sequence[float], within: float = 1.5) -> bool:
    return not values or max(values) - min(values) <= within


def _cut(spans: list[tuple[float, float, Block]], least: float) -> list[list[Block]]:
    parts: list[list[Block]] = []
    begun = reach = float("-inf")
    for start, end, item in sorted(spans, key=lambda span: span[:2]):
        if start - reach >= least and end > reach and start > begun:
            parts.append([])
            begun = start
        parts[-1].append(item)
        reach = max(reach, end)
    return parts
