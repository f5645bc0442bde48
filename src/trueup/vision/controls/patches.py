"""Small parts of a picture, and what stands out in them."""

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Picture

FAINTEST = 14
"""A channel differs from the ground by this much where there is ink. JPEG ripples stay under it."""


def patch_of(picture: Picture, scale: float, box: Box) -> Picture | None:
    """The pixels of a whole-numbered box, one for each CSS pixel. None if it leaves the picture."""
    height, width = picture.shape[:2]
    if min(box.x, box.y) < 0 or box.right * scale > width or box.bottom * scale > height or box.area < 1:
        return None
    size = int(box.width), int(box.height)
    return np.asarray(cv2.resize(picture[box.slices(scale)], size, interpolation=cv2.INTER_AREA), np.uint8)


def whole(box: Box) -> Box:
    return Box.from_edges(round(box.x), round(box.y), round(box.right), round(box.bottom))


def color_of(pixels: Picture) -> Color:
    return Color.from_rgb(np.median(pixels.reshape(-1, 3), axis=0))


def ground_of(patch: Picture) -> Color:
    return color_of(np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]]))


def distance(pixels: Picture, color: Color) -> NDArray[np.int16]:
    """How far each pixel's farthest channel is from a colour."""
    return np.asarray(np.abs(pixels.astype(np.int16) - np.array(color.rgb, np.int16)).max(axis=-1))


def apart(one: Color, other: Color) -> int:
    return max(abs(a - b) for a, b in zip(one.rgb, other.rgb, strict=True))
