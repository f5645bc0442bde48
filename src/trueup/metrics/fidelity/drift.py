"""How far things have moved from the design to the page, anywhere, judging by what has been matched nearby."""

from collections.abc import Iterable

import numpy as np

from trueup.core.geometry import Box
from trueup.metrics.fidelity.parts import Offset

_ROWS_COUNT = 3
"""Things in one row move together more often than things in one column, so height counts this many times more."""


class Drift:
    def __init__(self, anchors: Iterable[tuple[Box, Offset]]) -> None:
        self._anchors = list(anchors)
        self._whole: list[Offset] = [(round(float(dx)), round(float(dy))) for _, (dx, dy) in self._anchors]
        self._is_still = all(offset == (0, 0) for offset in self._whole)
        self._edges = np.array([(b.x, b.y, b.right, b.bottom) for b, _ in self._anchors]).reshape(-1, 4).T

    def __bool__(self) -> bool:
        return bool(self._anchors)

    def reversed(self) -> "Drift":
        """From the page to the design."""
        return Drift((box.moved(dx, dy), (-dx, -dy)) for box, (dx, dy) in self._anchors)

    def at(self, box: Box) -> Offset:
        return self.near(box, 1)[0]

    def near(self, box: Box, count: int = 4) -> list[Offset]:
        """The different offsets of the nearest anchors, nearest first, and no movement at all last."""
        if self._is_still:
            return [(0, 0)]
        left, top, right, bottom = self._edges
        across = np.maximum(0, np.maximum(left - box.right, box.x - right))
        down = np.maximum(0, np.maximum(top - box.bottom, box.y - bottom))
        # Among the anchors inside a box, those near its top left tell best where it went.
        distance = across + _ROWS_COUNT * down + 0.01 * (np.abs(top - box.y) + 0.1 * np.abs(left - box.x))
        order = np.argsort(distance, kind="stable")[:count] if count > 1 else [distance.argmin()]
        return list(dict.fromkeys([*(self._whole[at] for at in order), (0, 0)]))
