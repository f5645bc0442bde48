"""The share of pixels that differ, as pixelmatch 5 to 7 count them (YIQ distance; version 8 changed it).

pixelmatch's compiled port has no wheels for current Pythons, so this is its method in NumPy. The tests compare the two.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture
from trueup.metrics.pictures import is_same, same_size

_YIQ = np.array(
    [
        (0.29889531, 0.58662247, 0.11448223),
        (0.59597799, -0.27417610, -0.32180189),
        (0.21147017, -0.52261711, 0.31114694),
    ],
    np.float32,
)
_YIQ_WEIGHTS = np.array((0.5053, 0.299, 0.1957), np.float32)
_LARGEST_DISTANCE = 35215
"""The squared YIQ distance of the two colours that lie furthest apart."""
_FLAT_NEIGHBOURS = 3
"""A pixel with this many equal neighbours lies in a flat area. The picture's edge counts as one."""
_NEIGHBOURS = np.array([(dy, dx) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy])
"""In pixelmatch's order, which decides ties."""
_BATCH_PIXELS = 2**16
"""Pixels are judged this many at a time, which bounds the memory."""

_Places = NDArray[np.intp]


def pixel_diff(first: Picture, second: Picture, *, threshold: float = 0.1) -> float:
    """From 0 (alike) to 1. Anti-aliased pixels do not count. The smaller picture is padded with white."""
    differing = differing_pixels(first, second, threshold=threshold)
    return int(np.count_nonzero(differing)) / differing.size


def differing_pixels(first: Picture, second: Picture, *, threshold: float = 0.1) -> NDArray[np.bool_]:
    """Which pixels `pixel_diff` counts."""
    if is_same(first, second):
        return np.zeros(first.shape[:2], bool)
    a, b = (_framed(picture) for picture in same_size(first, second))
    differing = a != b
    changed = np.flatnonzero(differing)
    if changed.size:
        flat_a, flat_b = _is_flat(a), _is_flat(b)
        flat_in_both = flat_a & flat_b
        for start in range(0, changed.size, _BATCH_PIXELS):
            places = changed[start : start + _BATCH_PIXELS]
            one, other = _channels(a.take(places)), _channels(b.take(places))
            distance = sum(
                weight * (step := _mix(one, row) - _mix(other, row)) * step
                for weight, row in zip(_YIQ_WEIGHTS, _YIQ, strict=True)
            )
            counts = np.asarray(distance > np.float32(_LARGEST_DISTANCE * threshold * threshold))
            for pixels, flat in ((a, flat_a), (b, flat_b)):
                doubtful = counts & ~flat.take(places)
                counts[doubtful] = ~_is_antialiased(pixels, places[doubtful], flat_in_both)
            differing.put(places, counts)
    return np.asarray(differing[1:-1, 1:-1])


def _framed(picture: Picture) -> NDArray[np.uint32]:
    """One number a pixel, inside a frame of zeros. No colour is zero, as each is opaque."""
    opaque = cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)
    return np.asarray(cv2.copyMakeBorder(opaque, 1, 1, 1, 1, cv2.BORDER_CONSTANT)).view(np.uint32)[..., 0]


def _channels(pixels: NDArray[np.uint32]) -> NDArray[np.uint8]:
    return pixels[..., None].view(np.uint8)


def _mix(channels: NDArray[np.uint8], row: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(channels[..., 0] * row[0] + channels[..., 1] * row[1] + channels[..., 2] * row[2])


def _is_flat(pixels: NDArray[np.uint32]) -> NDArray[np.bool_]:
    height, width = pixels.shape
    equal = np.zeros(pixels.shape, np.uint8)
    equal[[1, -2], :] = equal[:, [1, -2]] = 1
    for dy, dx in _NEIGHBOURS:
        equal[1:-1, 1:-1] += pixels[1:-1, 1:-1] == pixels[1 + dy : height - 1 + dy, 1 + dx : width - 1 + dx]
    return equal >= _FLAT_NEIGHBOURS


def _is_antialiased(pixels: NDArray[np.uint32], places: _Places, flat: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Whether each lies on a slope of brightness, whose darkest or brightest neighbour is in a flat area."""
    offsets = _NEIGHBOURS @ (pixels.shape[1], 1)
    around = pixels.take(offsets[:, None] + places)
    inside = around != 0
    steps = (_mix(_channels(pixels.take(places)), _YIQ[0]) - _mix(_channels(around), _YIQ[0])) * inside
    level = ((steps == 0) & inside).sum(axis=0) + ~inside.all(axis=0)
    on_slope = (level < _FLAT_NEIGHBOURS) & (steps.min(axis=0) < 0) & (steps.max(axis=0) > 0)
    ends = (flat.take(places + offsets[end]) for end in (steps.argmin(axis=0), steps.argmax(axis=0)))
    return np.asarray(on_slope & np.logical_or(*ends))
