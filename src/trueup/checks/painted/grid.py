"""A spatial grid that finds the items near a box, in time that does not grow with the page."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Generic, TypeVar

from trueup.core.geometry import Box

T = TypeVar("T")


class Grid(Generic[T]):
    def __init__(self, page: Box, cell: tuple[int, int]) -> None:
        self._page = page
        self._cell = cell
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._items: list[T] = []

    def add(self, box: Box, item: T) -> None:
        for cell in self._touched(box):
            self._cells[cell].append(len(self._items))
        self._items.append(item)

    def near(self, box: Box, most: int = 64) -> list[T]:
        """The items near a box, in the order added. Only the last `most` of each cell count, which bounds the work."""
        found = {index for cell in self._touched(box) for index in self._cells.get(cell, [])[-most:]}
        return [self._items[index] for index in sorted(found)]

    def _touched(self, box: Box) -> Iterator[tuple[int, int]]:
        width, height = self._cell
        across = range(int(max(0, box.x) // width), int(min(box.right, self._page.width) // width) + 1)
        down = range(int(max(0, box.y) // height), int(min(box.bottom, self._page.height) // height) + 1)
        return product(across, down)
