"""Bringing two pictures to one size, and quick forms of what NumPy does slowly to pictures."""

from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture

Channel = TypeVar("Channel", bound=np.number[Any])


def same_size(first: Picture, second: Picture, *, at_least: int = 1) -> tuple[Picture, Picture]:
    """Pad both with white, at the right and the bottom, to the size that holds either."""
    height, width = (max(first.shape[axis], second.shape[axis], at_least) for axis in (0, 1))

    def padded(picture: Picture) -> Picture:
        if picture.shape[:2] == (height, width):
            return picture
        room = [(0, height - picture.shape[0]), (0, width - picture.shape[1]), (0, 0)]
        return np.pad(picture, room[: picture.ndim], constant_values=255)

    return padded(first), padded(second)


def is_same(first: Picture, second: Picture) -> bool:
    """`np.array_equal`, several times quicker on large pictures."""
    return first.shape == second.shape and (not first.size or cv2.norm(first, second, cv2.NORM_INF) == 0)


def largest_channel(colors: NDArray[Channel]) -> NDArray[Channel]:
    """`colors.max(axis=-1)` for three channels, in a tenth of the time."""
    return np.asarray(np.maximum(np.maximum(colors[..., 0], colors[..., 1]), colors[..., 2]))


def rescaled(picture: Picture, factor: float) -> Picture:
    if factor == 1:
        return picture
    size = (max(1, round(picture.shape[1] * factor)), max(1, round(picture.shape[0] * factor)))
    method = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(picture, size, interpolation=method), np.uint8)
