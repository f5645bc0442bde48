"""Patches of even colour, and which of them have the shape of a box. In picture pixels."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.ink import Array, median_color, square
from trueup.vision.surfaces.canvas import CORNERS, corner_cover

_EVEN = (2, 2, 2)  # levels of R, G and B between neighbours; gradients are no steeper
_EVEN_LOSSY = (3, 5, 5)  # levels of Y, Cr and Cb
_THINNEST = 4  # CSS px: anything thinner is a rule
_SMALLEST = 11  # CSS px: anything smaller both ways is a dot, or a part of an icon
_LEAST_AREA = 40  # CSS px²
_ICON_SIZED = 36  # CSS px: a patch below this must be a regular box, as it may be a part of an icon
_LOW = 70  # CSS px: ripples fray a patch lower than this so much that its hull is used
_FRAYED = 0.86  # of its hull is left of a frayed patch
_THINNEST_NOTCHED = 10  # CSS px
_STRAIGHT_RUN = 8  # CSS px: the shortest stretch of an outline that counts as a side
_STRAIGHT_SHARE = 0.7  # of the outline of a box that other things overlap
_STRAIGHT_SIDES, _STRAIGHT_SIDES_AT_RIM = 1.6, 1.3  # or this many times its width and height together
_CURVE_INSET = 1 - np.sqrt(0.5)  # of the radius: how far a rounded corner lies in along the diagonal
_CORNER_LOSS = 1 - np.pi / 4  # of the radius squared: the area that a rounded corner cuts off
_CORNER_MISFIT = 0.05  # of a corner's square; a slanted corner has 0.1 and more
_WIDEST_STROKE = 6  # CSS px: the lines of a pattern, which do not end the band that they lie on


class Patch(NamedTuple):
    box: Box
    mask: Array


class BoxShape(NamedTuple):
    radii: list[float]
    """Rough, and clockwise from the top left."""
    is_whole: bool
    """False if something overlaps it."""


def even_pixels(picture: Picture, lossy: bool) -> Array:
    """True for each pixel that is like those to its right and below it, so that no patch crosses a hairline."""
    colors = cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb) if lossy else picture
    spread = cv2.morphologyEx(colors, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8), anchor=(0, 0))
    return np.asarray(cv2.inRange(spread, np.zeros(3, int), np.array(_EVEN_LOSSY if lossy else _EVEN)) > 0)


def find_patches(even: Array, scale: float) -> Iterator[Patch]:
    """Largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(even.view(np.uint8), connectivity=4)
    widths, heights = stats[:, 2] + 1, stats[:, 3] + 1
    large = (np.minimum(widths, heights) > _THINNEST * scale) & (np.maximum(widths, heights) >= _SMALLEST * scale)
    large &= stats[:, 4] >= _LEAST_AREA * scale**2
    large[0] = False
    for label in sorted(np.flatnonzero(large), key=lambda label: -int(widths[label]) * int(heights[label])):
        x, y = map(int, stats[label, :2])
        own = (labels[y : y + heights[label], x : x + widths[label]] == label).view(np.uint8)
        yield Patch(Box(x, y, own.shape[1], own.shape[0]), cv2.dilate(own, np.ones((2, 2), np.uint8), anchor=(1, 1)))


def across_strokes(patch: Patch, picture: Picture, canvas: Picture, scale: float, noise: float) -> Patch:
    """The patch with all of its colour that only thin lines cut off from it, and that the canvas does not show yet."""
    color = median_color(picture[patch.box.slices()][::3, ::3][patch.mask[::3, ::3] > 0]).astype(int)
    low, high = color - int(1 + noise), color + int(1 + noise)
    rows = patch.box.grown(patch.box.height).slices()[0]
    place = patch.box.moved(0, -rows.start).slices()
    shown = cv2.inRange(canvas[rows], low - int(noise), high + int(noise))
    same: Array = cv2.morphologyEx(
        cv2.subtract(cv2.inRange(picture[rows], low, high), shown), cv2.MORPH_OPEN, square(3)
    )
    same[place] |= patch.mask * 255
    labels = cv2.connectedComponents(cv2.morphologyEx(same, cv2.MORPH_CLOSE, square(_WIDEST_STROKE * scale)))[1]
    own = (labels == labels[place][patch.mask > 0][0]).view(np.uint8)
    box = Box(*cv2.boundingRect(own))
    return Patch(box.moved(0, rows.start), own[box.slices()].copy())


def box_shape(mask: Array, scale: float, noise: float, sides_at_rim: int = 0) -> BoxShape | None:
    """None if it is no box, as a patch of sky is not."""
    height, width = mask.shape
    outline = max(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=len)
    solid = np.zeros_like(mask)
    hull = cv2.convexHull(outline)
    is_frayed = (
        noise and min(height, width) < _LOW * scale and cv2.contourArea(outline) > _FRAYED * cv2.contourArea(hull)
    )
    cv2.drawContours(solid, [hull if is_frayed else outline], 0, 1, -1)
    radii = [_rough_radius(solid[::down, ::across], noise) for down, across in CORNERS]
    missing = width * height - sum(radius**2 for radius in radii) * _CORNER_LOSS - cv2.countNonZero(solid)
    is_small = max(width, height) < _ICON_SIZED * scale
    is_regular = np.ptp(radii) < 2.5 + noise + 0.3 * max(radii) or sum(radius < 1 for radius in radii) == 2
    fray = (0.25 + 0.5 * noise) * (width + height) * (1 if is_small else 2)
    if missing < fray and (is_regular or not is_small):
        return BoxShape(radii, True)
    if is_small or min(width, height) < _THINNEST_NOTCHED * scale:
        return None
    if noise:
        outline = cv2.approxPolyDP(outline, noise, True)
    sides = np.abs(np.diff(outline[:, 0], axis=0, append=outline[:1, 0]))
    lengths = sides.max(axis=1)
    straight = lengths[(lengths >= _STRAIGHT_RUN * scale) & (sides.min(axis=1) <= noise)].sum()
    enough = (_STRAIGHT_SIDES_AT_RIM if sides_at_rim >= 2 else _STRAIGHT_SIDES) * (width + height)
    return BoxShape(radii, False) if straight > min(enough, _STRAIGHT_SHARE * lengths.sum()) else None


def _rough_radius(solid: Array, noise: float) -> float:
    """Of the top left corner. It is 0 if what is missing there is no quarter circle."""
    most = min(solid.shape) / 2
    corner = solid[: int(most), : int(most)]
    inset = int(corner.diagonal().argmax()) if corner.diagonal().any() else int(most)
    if not inset:
        return 0
    size = min(int(most), int(inset / _CURVE_INSET) + 4)
    radius = float(np.sqrt((size * size - int(corner[:size, :size].sum())) / _CORNER_LOSS))
    if radius > 1.25 * most + 2 or abs(radius * _CURVE_INSET - inset) >= 1.5 + noise / 2 + 0.04 * radius:
        return 0
    misfit = np.abs(corner_cover(min(radius, most), size) - corner[:size, :size]).sum()
    return min(radius, most) if misfit < _CORNER_MISFIT * size**2 + (2 + noise) * size else 0
