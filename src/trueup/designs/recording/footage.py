"""A recording as its distinct frames, each small, with its time and how far the page had scrolled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.geometry import Box
from trueup.core.scene import Picture

THUMBNAIL_WIDTH = 360
"""Small enough to average compression away, and large enough to place a moving edge within 1% of the screen."""
_NOISE = 9
"""Compression moves a thumbnail's pixel by fewer levels."""
_LEAST_SCROLL = 0.1
"""Of the screen's height. What seems a smaller scroll is one thing that moves."""
_REST_SECONDS = 0.12
"""The slow ends of an eased transition look still for less than this."""


@dataclass(eq=False)
class Still:
    """A stretch of frames that look the same."""

    number: int
    """Of its last frame, which compression has had the longest to sharpen."""
    start: float
    last: float
    """The times of its first and last frame, in seconds."""
    offset: int
    """How many of the video's pixels it lies below the first frame."""
    thumbnail: Picture = field(repr=False)


@dataclass(frozen=True)
class Footage:
    name: str
    width: int
    height: int
    stills: Sequence[Still]
    pictures: Callable[[Sequence[Still]], list[Picture]]
    """Decodes these stills at their whole size."""

    def is_scrolled(self, still: Still) -> bool:
        return abs(still.offset) > _LEAST_SCROLL * self.height

    def transitions(self) -> Iterator[Sequence[Still]]:
        """The stills from each rest to the next, with both rests."""
        rests = [at for at, still in enumerate(self.stills) if still.last - still.start >= _REST_SECONDS * 0.8]
        for first, last in pairwise(sorted({0, *rests, len(self.stills) - 1})):
            yield self.stills[first : last + 1]


def differing(one: Picture, other: Picture) -> NDArray[np.bool_]:
    """Where two thumbnails differ."""
    return np.asarray(cv2.absdiff(one, other).max(axis=2) > _NOISE)


def box_of(mask: NDArray[np.bool_]) -> Box:
    """Around the rows and columns that have more than stray pixels."""
    rows, columns = np.flatnonzero(mask.sum(axis=1) > 2), np.flatnonzero(mask.sum(axis=0) > 2)
    if not rows.size or not columns.size:
        return Box(0, 0, 0, 0)
    return Box.from_edges(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
