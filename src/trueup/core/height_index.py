"""Things found by how far down the page they lie, so that a search for neighbours does not grow with the page."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from trueup.core.geometry import Box

T = TypeVar("T")

_STRIP = 64
"""Pixels: a few lines of text."""
_MOST_STRIPS = 64
"""A taller thing is near to much of the page, so it is not filed under each of its strips."""


class HeightIndex(Generic[T]):
    """Each item is filed under the box that it has when it is added."""

    def __init__(self, items: Iterable[T], box_of: Callable[[T], Box]) -> None:
        self._box_of = box_of
        self._entries: list[tuple[float, float, T]] = []
        self._strips: dict[int, list[int]] = defaultdict(list)
        self._tall: list[int] = []
        for item in items:
            self.add(item)

    def add(self, item: T) -> None:
        box = self._box_of(item)
        strips = _strips(box.y, box.bottom)
        for filed in [self._strips[strip] for strip in strips] if strips else [self._tall]:
            filed.append(len(self._entries))
        self._entries.append((box.y, box.bottom, item))

    def near(self, box: Box, reach: float = 0) -> list[T]:
        """Those that are level with the box or at most `reach` above or below it, in the order they were added."""
        top, bottom = box.y - reach, box.bottom + reach
        entries = self._entries
        if strips := _strips(top, bottom):
            places = {at for strip in strips for at in self._strips.get(strip, ())}.union(self._tall)
            entries = [entries[at] for at in sorted(places)]
        return [item for start, end, item in entries if start <= bottom and end >= top]


def index_boxes(boxes: Iterable[Box]) -> HeightIndex[Box]:
    return HeightIndex(boxes, lambda box: box)


def _strips(top: float, bottom: float) -> range | None:
    """None if there are too many."""
    return range(int(top // _STRIP), int(bottom // _STRIP) + 1) if bottom - top < _MOST_STRIPS * _STRIP else None
